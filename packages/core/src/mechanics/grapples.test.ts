import { addEntity, createWorld, removeEntity } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGrapples, createRandom } from '../index.ts';
import { drive, PROPERTY, setUp, STEPS, timeline } from '../testing/drive.ts';

/** An owner at the origin, and a target that moves along x at `speed` units a second. */
function scene({ x = 18, y = 0, z = 0, speed = 0, options = {}, moveOwner = true } = {}) {
  const position = { x: [0, 0, x], y: [0, 0, y], z: z ? [0, 0, z] : undefined };
  const { world, tool, entity: owner } = setUp(createGrapples, options, { position, moveOwner });
  const target = addEntity(world);
  const run = (step, until) =>
    timeline(drive(tool, step, { [until]: null }, (dt) => (position.x[target] += (speed * dt) / 1000)));
  return { world, tool, owner, target, position, run };
}

test.each(STEPS)('a target at 18 is hit at 300 and reached at 750, in 2D and 3D, in steps of %d', (step) => {
  for (const place of [{ x: 18 }, { x: 6, y: 12, z: 12 }]) {
    const { tool, owner, target, position, run } = scene(place);
    expect([tool.fire(owner, { target }), tool.fire(owner, { target })]).toEqual([true, false]);
    expect(run(step, 2000)).toEqual(['hit@300', 'arrived@750']);
    for (const axis in place) expect(position[axis][owner]).toBeCloseTo(place[axis], 9);
  }
});

test.each([
  [true, 4],
  [false, 0],
])('with moveOwner %s, one step of 400 moves the owner by %i', (moveOwner, moved) => {
  const { tool, owner, target, position } = scene({ moveOwner });
  tool.fire(owner, { target });
  tool.update(400);
  expect(position.x[owner]).toBeCloseTo(moved, 9);
  expect([tool.Grapple.length[owner], tool.Grapple.hook[owner].x]).toEqual([expect.closeTo(14, 9), 18]);
});

test.each(STEPS)('a miss turns at 500 and is back at 833.33, in steps of %d', (step) => {
  for (const aim of [{ target: 2 }, { direction: { x: 0, y: 5 } }]) {
    const { tool, owner, position, run } = scene({ x: 31 });
    tool.fire(owner, aim);
    expect(run(step, 2000)).toEqual(['missed@500', 'returned@833.333']);
    expect(position.x[owner]).toBe(0);
  }
});

test.each(STEPS)('the hit is swept against a moving target, in steps of %d', (step) => {
  const fleeing = scene({ speed: 15 });
  fleeing.tool.fire(1, { target: 2 });
  expect(fleeing.run(step, 2000)).toEqual(['hit@400', 'arrived@1000']);
  expect(fleeing.position.x[1]).toBeCloseTo(33, 6);

  // It crosses the line of a straight throw, and is 1 from the hook, dead ahead, at 200.
  const crossing = scene({ x: -2, y: 13, speed: 10, options: { radius: 1 } });
  crossing.tool.fire(1, { target: 2, direction: { x: 0, y: 1 } });
  expect(crossing.run(step, 2000)).toEqual(['hit@200', 'arrived@500']);
});

test('a straight throw can be dodged', () => {
  const { tool, owner, target, run } = scene({ x: 0, y: 18, speed: 10, options: { radius: 1 } });
  tool.fire(owner, { target, direction: { x: 0, y: 1 } });
  expect(run(50, 600)).toEqual(['missed@500']);
});

test.each(STEPS)('an owner follows a target that is itself being pulled, in steps of %d', (step) => {
  const { world, tool, owner, target, position } = scene();
  const anchor = addEntity(world);
  [position.x[anchor], position.y[anchor]] = [48, 0];
  tool.add(target, { speed: 3000, pullSpeed: 10 });
  const script = { 0: () => tool.fire(target, { target: anchor }), 10: () => tool.fire(owner, { target }), 510: null };
  drive(tool, step, script);
  // Hit at 370 with 21.6 of rope, of which 5.6 has been pulled in.
  expect(position.x.slice(1, 3)).toEqual([expect.closeTo(7, 6), expect.closeTo(23, 6)]);
});

test.each(STEPS)('a hook hits a target whose own pull starts and ends inside the step, in steps of %d', (step) => {
  const { world, tool, owner, target, position, run } = scene({ x: 12 });
  const anchor = addEntity(world);
  [position.x[anchor], position.y[anchor]] = [18, 0];
  tool.add(target);
  tool.fire(target, { target: anchor });
  tool.fire(owner, { target });
  // The target rests until 100, and is at 18 by 250, when the hook has come 15.
  expect(run(step, 1000)).toEqual(['hit@100', 'arrived@250', 'hit@300', 'arrived@750']);
});

test('four who hook each other at random end the same however time is cut', () => {
  const ids = [1, 2, 3, 4];
  function play(seed, step) {
    const random = createRandom(seed);
    const column = () => [0, ...ids.map(() => random.between(-15, 15))];
    const [world, position] = [createWorld(), { x: column(), y: column() }];
    const tool = createGrapples(world, { position });
    ids.forEach(() => tool.add(addEntity(world), { radius: 1 }));
    function fire() {
      const [owner, target] = random.shuffle(ids);
      tool.fire(owner, { target });
    }
    const script = Object.fromEntries(Array.from({ length: 12 }, () => [random.int(0, 3000), fire]));
    return [...timeline(drive(tool, step, script)), ...[...position.x, ...position.y].map((at) => at.toFixed(4))];
  }
  const holds = (seed) => STEPS.forEach((step) => expect(play(seed, step)).toEqual(play(seed, 7)));
  fc.assert(fc.property(fc.noShrink(fc.nat()), holds), PROPERTY);
});

test('an owner who is within the radius already arrives at once, and stays where it is', () => {
  const { tool, owner, target, position, run } = scene({ x: 1, options: { radius: 3 } });
  tool.fire(owner, { target });
  expect([run(50, 100), position.x[owner]]).toEqual([['hit@0', 'arrived@0'], 0]);
});

test('a rope that is restored without its target is reeled in', () => {
  const { world, tool, owner, target, run } = scene();
  tool.fire(owner, { target });
  tool.update(150);
  const saved = tool.save();
  removeEntity(world, target);
  tool.restore(saved);
  expect(run(50, 1000)).toEqual(['released@0', 'returned@100']);
});

test("a target that has lost its position is named, and does not spoil the owner's", () => {
  const { tool, owner, target, position } = scene();
  tool.fire(owner, { target });
  tool.update(400);
  position.x[target] = NaN;
  expect(() => tool.update(8)).toThrow('entity must be one with a position, got 2');
  expect(position.x[owner]).toBeCloseTo(4, 9);
});

test.each([false, true])("a new entity with a removed target's id is not pulled at (restored: %s)", (restored) => {
  const first = scene();
  first.tool.fire(1, { target: 2 });
  first.tool.update(390);
  const { world, tool, owner, target, position, run } = restored ? scene() : first;
  if (restored) tool.restore(first.tool.save());
  const before = position.x[owner];
  removeEntity(world, target);
  expect(addEntity(world)).toBe(target);
  expect(tool.Grapple.target[owner]).toBe(0);
  expect(run(50, 1000)).toEqual(['released@0', 'returned@160']);
  expect(position.x[owner]).toBe(before);
});

test.each(STEPS)('of two who hook each other only the first throws, in steps of %d', (step) => {
  const { tool, owner, target, position, run } = scene();
  tool.add(target, { pullSpeed: 10 });
  expect([tool.fire(owner, { target }), tool.fire(target, { target: owner })]).toEqual([true, false]);
  expect(run(step, 1000)).toEqual(['hit@300', 'arrived@750']);
  expect(position.x.slice(1)).toEqual([expect.closeTo(18, 9), 18]);
  expect(tool.fire(target, { target: owner })).toBe(true);
});

test.each([true, false])('a ring of three ropes closes only if they move nobody (moveOwner: %s)', (moveOwner) => {
  const { world, tool, position } = scene({ moveOwner });
  [position.x[3], position.y[3]] = [9, 9];
  for (const entity of [2, addEntity(world)]) tool.add(entity);
  expect([1, 2, 3].map((entity) => tool.fire(entity, { target: (entity % 3) + 1 }))).toEqual([true, true, !moveOwner]);
});

test('a rope that is restored under other ids holds the same target', () => {
  const first = scene();
  first.tool.fire(1, { target: 2 });
  first.tool.update(400);
  const { tool, position, run } = scene();
  position.x.splice(1, 2, 18, 4);
  tool.restore(
    first.tool.save(),
    new Map([
      [1, 2],
      [2, 1],
    ]),
  );
  expect(run(50, 1000)).toEqual(['arrived@350']);
  expect(position.x.slice(1)).toEqual([18, expect.closeTo(18, 9)]);
});

test('refuses nonsense by name', () => {
  expect(() => scene({ options: { range: 0 } })).toThrow(/^range .* 0$/);
  expect(() => setUp(createGrapples, {}, { x: [], y: [] })).toThrow(/^position .* undefined$/);
  expect(() => scene().tool.fire(1, {})).toThrow(/^aim /);
  expect(() => scene().tool.fire(1, { direction: { x: 0, y: 0 } })).toThrow(/^aim .*"x":0/);
  expect(() => scene().tool.fire(1, { direction: { x: Infinity, y: 0 } })).toThrow(/^aim /);
  const unplaced = setUp(createGrapples, {}, { position: { x: [], y: [] } }).tool;
  expect(() => unplaced.fire(1, { direction: { x: 1, y: 0 } })).toThrow('entity must be one with a position, got 1');
  expect(() => scene().tool.fire(1, { target: 1 })).toThrow(/^target .* 1$/);
  expect(() => scene().tool.fire(1, { target: 2, direction: { x: 1, y: 0 } })).toThrow(/^radius .* 0$/);
});
