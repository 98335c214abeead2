import {
  addComponent,
  addEntity,
  addPrefab,
  createEntityIndex,
  createRelation,
  createWorld,
  entityExists,
  getAllEntities,
  hasComponent,
  Not,
  observe,
  onAdd,
  onRemove,
  Prefab,
  query,
  removeComponent,
  removeEntity,
  resetWorld,
} from 'bitecs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createFireRates,
  createRace,
  createRandom,
  createSnapshots,
  createTimers,
  createTweens,
  entitiesWith,
} from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';
import { createSkirmish } from '../testing/skirmish.ts';

const sorted = (entities) => [...entities].sort((first, second) => first - second);
const forSteps = (holds) => fc.assert(fc.property(fc.nat(80), fc.nat(80), holds), PROPERTY);

function setUp(options = {}) {
  const world = createWorld();
  const snapshots = createSnapshots(world, options);
  return { world, snapshots, hash: () => snapshots.hash(snapshots.take()) };
}

describe('play goes on as it would have', () => {
  test('after going back, again and again, and forward', () => {
    forSteps((before, after) => {
      const expected = createSkirmish().play(before + after + 20);
      const { snapshots, play } = createSkirmish();
      play(before);
      const early = snapshots.take();
      play(after);
      const late = snapshots.take();
      for (const [snapshot, at] of [
        [early, before],
        [early, before],
        [late, before + after],
      ]) {
        snapshots.restore(snapshot);
        expect(snapshots.difference(snapshots.take(), snapshot)).toBeUndefined();
        expect(play(20)).toEqual(expected.slice(at, at + 20));
      }
    });
  });

  test.each(['bytes', 'the snapshot itself'])('in a world with another past, given %s', (way) => {
    forSteps((ours, theirs) => {
      const [giver, taker] = [createSkirmish(), createSkirmish({ padding: 27 })];
      giver.play(ours);
      taker.play(theirs);
      const taken = giver.snapshots.take();
      const given = way === 'bytes' ? taker.snapshots.decode(giver.snapshots.encode(taken)) : taken;
      const expected = giver.play(25);
      for (let round = 0; round < 2; round++) {
        taker.snapshots.restore(given);
        expect(taker.snapshots.hash(taker.snapshots.take())).toBe(giver.snapshots.hash(taken));
        expect(taker.play(25)).toEqual(expected);
      }
    });
  });

  test('with events of its own each time, which later restores leave as they were', () => {
    const { world, snapshots } = setUp();
    const guns = createFireRates(world);
    guns.add(addEntity(world), { interval: 500 });
    guns.press(1);
    const snapshot = snapshots.take();
    const ages = [10, 20, 30].map((dt) => {
      const [shot] = guns.update(dt);
      snapshots.restore(snapshot);
      return shot;
    });
    expect(ages.map(({ age }) => age)).toEqual([10, 20, 30]);
  });

  test('on the course that the race then had', () => {
    const Position = { x: [0, 0], y: [0, 0] };
    const { world, snapshots } = setUp();
    const course = (x) => ({ laps: 1, radius: 1, checkpoints: [{ x, y: 0 }] });
    const race = createRace(world, { position: Position, ...course(11) });
    race.add(addEntity(world));
    const taken = [undefined, course(21), course(31)].map((next) => (race.reset(next), snapshots.take()));
    const times = taken.map((snapshot) => {
      snapshots.restore(snapshot);
      Position.x[1] = 0;
      race.start();
      Position.x[1] = 100;
      return race.update(100).at(-1).time;
    });
    expect(times).toEqual([10, 20, 30]);
  });
});

describe('bitecs', () => {
  test('has the right entities in every query, with removals pending', () => {
    forSteps((before, after) => {
      const { world, snapshots, play, Burning, Mind, tools } = createSkirmish();
      const ask = () =>
        [[Mind], [Mind, Not(Burning)], [Not(Mind)], [tools.burns.Timer, Burning]].map((terms) =>
          sorted(query(world, terms)),
        );
      play(before);
      const expected = [ask(), sorted(getAllEntities(world))];
      const snapshot = snapshots.take();
      play(after);
      snapshots.restore(snapshot);
      expect([ask(), sorted(getAllEntities(world))]).toEqual(expected);
    });
  });

  test('tells observers of what differs, and of no more', () => {
    const Enemy = {};
    const { world, snapshots } = setUp({ components: { Enemy } });
    for (let count = 0; count < 3; count++) addEntity(world, Enemy);
    const snapshot = snapshots.take();
    addEntity(world, Enemy);
    removeEntity(world, 2);
    const heard = [];
    observe(world, onAdd(Enemy), (entity) => heard.push(`+${entity}`));
    observe(world, onRemove(Enemy), (entity) => heard.push(`-${entity}`));
    snapshots.restore(snapshot);
    expect(heard).toEqual(['-4', '+2']);
  });

  test('keeps nothing of what observers do meanwhile', () => {
    const [Enemy, Blast, state] = [{}, {}, { kills: 0 }];
    const { world, snapshots, hash } = setUp({ components: { Enemy, Blast }, state });
    observe(world, onRemove(Enemy), () => void (state.kills += addEntity(world, Blast)));
    const [snapshot, expected] = [snapshots.take(), hash()];
    addEntity(world, Enemy);
    snapshots.restore(snapshot);
    expect([hash(), state.kills, addEntity(world)]).toEqual([expected, 0, 1]);
  });

  test('says so if an observer will not let it be', () => {
    const Cursed = {};
    const { world, snapshots } = setUp({ components: { Cursed } });
    const snapshot = snapshots.take();
    addEntity(world, Cursed);
    observe(world, onRemove(Cursed), () => void addEntity(world, Cursed));
    expect(() => snapshots.restore(snapshot)).toThrow('an observer keeps adding or removing');
  });

  test('keeps a prefab out of queries, whatever its id has been since', () => {
    const Enemy = {};
    const { world, snapshots } = setUp({ components: { Enemy } });
    addComponent(world, addPrefab(world), Enemy);
    const asPrefab = snapshots.take();
    removeEntity(world, 1);
    addEntity(world, Enemy);
    const asEnemy = snapshots.take();
    const look = (snapshot) => (
      snapshots.restore(snapshot),
      [hasComponent(world, 1, Prefab), hasComponent(world, 1, Enemy), query(world, [Enemy]).length]
    );
    expect([asEnemy, asPrefab, asEnemy].map(look)).toEqual([
      [false, true, 1],
      [true, true, 0],
      [false, true, 1],
    ]);
  });

  test('forgets the tools of a world that is reset', () => {
    const { world, snapshots, hash } = setUp();
    createTimers(world).add(addEntity(world), { duration: 5 });
    snapshots.take();
    resetWorld(world);
    expect(hash()).toBe(setUp().hash());
  });
});

describe('objects', () => {
  test('are refilled in place, shared as they were, and constants are not written over', () => {
    const LEVELS = [{ enemies: 3 }, { enemies: 9 }];
    const hands = { held: [] };
    const state = { level: LEVELS[0], seats: [hands], fixed: Object.freeze({ list: Object.freeze([1]) }) };
    const Input = [];
    const { world, snapshots } = setUp({ components: { Input }, state });
    Input[addEntity(world, Input)] = hands;
    const early = snapshots.take();
    state.level = LEVELS[1];
    hands.held.push('fire');
    const late = snapshots.decode(snapshots.encode(snapshots.take()));
    snapshots.restore(early);
    expect([state.level === LEVELS[0], hands.held]).toEqual([true, []]);
    snapshots.restore(late);
    expect([state.level, hands.held, Input[1] === hands, state.seats[0] === hands]).toEqual([
      { enemies: 9 },
      ['fire'],
      true,
      true,
    ]);
    expect(LEVELS).toEqual([{ enemies: 3 }, { enemies: 9 }]);
  });

  test('of any class are held by their save and restore', () => {
    class Dial {
      #turns = 0;
      save = () => this.#turns;
      restore = (turns) => (this.#turns = turns);
    }
    const state = { dial: new Dial() };
    const { snapshots } = setUp({ state });
    const bytes = snapshots.encode(snapshots.take());
    state.dial.restore(4);
    snapshots.restore(snapshots.decode(bytes));
    expect(state.dial.save()).toBe(0);
    state.dial = new Dial();
    expect(() => snapshots.encode(snapshots.take())).toThrow('only if it was in state from the start');
  });

  test('a field that was unset is unset again, and a typed array may be replaced by a longer one', () => {
    const Aim = { target: [], range: new Float32Array(3) };
    const { world, snapshots } = setUp({ components: { Aim } });
    for (let count = 0; count < 2; count++) addEntity(world, Aim);
    Aim.target[1] = Aim.range[2] = 7;
    const snapshot = snapshots.take();
    Aim.target[2] = 1;
    Aim.range = new Float32Array(9);
    snapshots.restore(snapshot);
    expect([Aim.target[1], Aim.target[2], Aim.range[2]]).toEqual([7, undefined, 7]);
  });
});

describe('the hash', () => {
  test('has no trace of history', () => {
    const build = (isWorn) => {
      const Health = { points: isWorn ? new Float64Array(99).fill(4) : [] };
      const state = isWorn
        ? { b: 2, a: NaN }
        : { a: new Float64Array(new BigUint64Array([0xfff8000000000001n]).buffer)[0], b: 2 };
      const { world, hash } = setUp({ components: { Health }, state });
      const timers = createTimers(world);
      for (let count = 0; count < (isWorn ? 5 : 3); count++) addEntity(world);
      if (isWorn) {
        for (const entity of [5, 4, 1]) timers.add(entity, { duration: 9 });
        for (const entity of [5, 4, 1]) removeEntity(world, entity);
        addEntity(world);
      }
      for (const entity of isWorn ? [3, 2] : [2, 3]) {
        timers.add(entity, { duration: 100 });
        addComponent(world, entity, Health);
        Health.points[entity] = entity;
      }
      return hash();
    };
    expect(build(true)).toBe(build(false));
  });

  test.each([
    ['Position.x[1]: 0 and -0', ({ Position }) => (Position.x[1] = -0)],
    ['Body.size.label[2]: "a" and "b"', ({ Body }) => (Body.size.label[2] = 'b')],
    ['Mind[2].plans.length: 0 and 1', ({ Mind }) => Mind[2].plans.push(0)],
    ['Mind[1].mood: missing and undefined', ({ Mind }) => (Mind[1].mood = undefined)],
    ['Mind[1].plans: a list and a record', ({ Mind }) => (Mind[1].plans = {})],
    ['Burning[2]: missing and present', ({ world, Burning }) => addComponent(world, 2, Burning)],
    ['Position[1]: present and missing', ({ world, Position }) => removeComponent(world, 1, Position)],
    ['entities[3]: missing and present', ({ world }) => addEntity(world)],
    [
      'free ids.length: 0 and 2',
      ({ world }) => [addEntity(world), addEntity(world)].forEach((id) => removeEntity(world, id)),
    ],
    ["Timer#2's time: 0 and 5", ({ tools }) => tools.burns.update(5)],
    ['state.turn: 0 and Infinity', ({ state }) => (state.turn = Infinity)],
    ['state.random[0][0]: ', ({ state }) => state.random.float()],
    ['state.ledger[0].streak: 0 and 1', ({ state }) => state.ledger.extendStreak()],
    ['state.notes.heat[2]: 0 and 1', ({ state }) => state.notes.heat[2]++],
  ])('changes with %s', (expected, change) => {
    const game = createSkirmish();
    const { snapshots } = game;
    game.Position.x[game.spawn()] = 0;
    game.Body.size.label[game.spawn()] = 'a';
    const before = snapshots.take();
    change(game);
    expect(snapshots.difference(before, snapshots.take())).toContain(expected);
    expect(snapshots.hash(snapshots.take())).not.toBe(snapshots.hash(before));
  });

  test('tells apart states that are nearly alike', () => {
    const state = { a: 0, b: 0 };
    const { hash } = setUp({ state });
    const hashes = new Set();
    for (state.a = -20; state.a < 20; state.a++) for (state.b = -20; state.b < 20; state.b++) hashes.add(hash());
    expect(hashes.size).toBe(1600);
  });
});

describe('is refused by name:', () => {
  const loop = { next: {} };
  loop.next.next = loop;

  test.each([
    [() => 1, 'Mind[1].plans[0]: it is a function'],
    [new Date(0), 'Mind[1].plans[0]: it is an instance of Date'],
    [{ gold: 1n }, 'Mind[1].plans[0].gold: it is a bigint'],
    [loop, '.next.next: it contains itself'],
  ])('%s', (value, message) => {
    const { Mind, spawn, snapshots } = createSkirmish();
    const entity = spawn();
    Mind[entity].plans.push(value);
    expect(() => snapshots.take()).toThrow(message);
  });

  test.each([
    [{ components: { Gun: { ammo: 3 } } }, 'Gun.ammo: it is no array'],
    [{ components: { Gun: { ammo: {} } } }, 'Gun.ammo: it is no array'],
    [{ components: { Gun: new Map() } }, 'Gun: it is no array'],
    [{ components: { Gun: undefined } }, 'Gun: it is no array'],
    [{ state: { hooks: { onHit() {} } } }, 'state.hooks.onHit: it is a function'],
    [{ state: 3 }, 'state must be an object'],
  ])('%o', (options, message) => expect(() => setUp(options)).toThrow(message));

  test('a component that is not listed, once an entity has it', () => {
    const [Shield, Sprite] = [{ left: [], most: [] }, []];
    const { world, snapshots } = setUp({ ignore: [Sprite] });
    query(world, [Shield]);
    const entity = addEntity(world);
    const snapshot = snapshots.take();
    addComponent(world, entity, Sprite);
    snapshots.restore(snapshot);
    expect(entitiesWith(world, Sprite)).toEqual([entity]);
    expect(snapshots.difference(snapshot, snapshots.take())).toBeUndefined();
    addComponent(world, entity, Shield);
    expect(() => snapshots.take()).toThrow('Entity 1 has the component { left, most }, which is in neither');
  });

  test('a tag that is used as a table', () => {
    const Names = {};
    const { snapshots } = setUp({ components: { Names } });
    Names[1] = 'Ada';
    expect(() => snapshots.take()).toThrow('Names: it was a tag');
  });

  test('a relation', () => {
    const { world, snapshots } = setUp();
    addComponent(world, addEntity(world), createRelation()(addEntity(world)));
    expect(() => snapshots.take()).toThrow('cannot hold the relation on entity 1');
  });

  test('ids that another world shares', () => {
    const index = createEntityIndex();
    addEntity(createWorld(index));
    expect(() => createSnapshots(createWorld(index)).take()).toThrow('shares its ids');
  });

  test('a snapshot from before a tool was made, or none at all', () => {
    const { world, snapshots } = setUp({ state: { random: createRandom(1) } });
    const snapshot = snapshots.take();
    createTimers(world).add(addEntity(world), { duration: 5 });
    expect(() => snapshots.restore(snapshot)).toThrow('it lacks "Timer"');
    expect(() => snapshots.restore(snapshots.encode(snapshot))).toThrow('what take() or decode() gave');
    expect(entityExists(world, 1)).toBe(true);
  });
});

test('refuses an entity past the end of a typed array', () => {
  const Position = { x: new Float32Array(2) };
  const { world, snapshots } = setUp({ components: { Position } });
  addComponent(world, addEntity(world), Position);
  const second = addEntity(world);
  snapshots.take();
  addComponent(world, second, Position);
  expect(() => snapshots.take()).toThrow("cannot hold Position.x[2]: the array's length is 2");
});

test('refuses to leave out an array that tweens write, unless it is told to', () => {
  const Camera = { zoom: [] };
  const taking = (options) => () => {
    const { world, snapshots } = setUp(options);
    createTweens(world, { channels: Camera });
    snapshots.take();
  };
  expect(taking({})).toThrow("The array of Tween's zoom is in none of components, state and ignore");
  for (const options of [
    { components: { Camera } },
    { state: { Camera } },
    { ignore: [Camera] },
    { ignore: [Camera.zoom] },
  ])
    expect(taking(options)).not.toThrow();
});
