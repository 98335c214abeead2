import { afterEach, expect, test } from 'vitest';
import { CHARACTERS } from '../../games/contract.ts';
import { askForReducedMotion } from '../../stage/motion.ts';
import { CUES } from './ceremony.ts';
import { createNightScene } from './night-scene.ts';

const PHONE = { area: { x: 0, y: 0, width: 360, height: 640 }, clear: { x: 0, y: 0, width: 360, height: 320 } };
const WIDE = { area: { x: 0, y: 0, width: 1920, height: 1080 }, clear: { x: 0, y: 0, width: 1920, height: 720 } };

const figuresWith = (...scores) =>
  scores.map((points, seat) => ({
    id: seat,
    character: CHARACTERS[seat + 1],
    points,
    place: 1 + scores.filter((other) => other > points).length,
  }));

function open(layout = WIDE) {
  const heard = [];
  const scene = createNightScene(Array(6).fill('#ffffff'), (name) => heard.push(name));
  /** Shows a phase for some milliseconds, and gives the anchors of each frame. */
  const run = (phase, figures, duration) => {
    scene.show({ phase, figures });
    return Array.from({ length: duration / 100 }, () => (scene.update(layout, 100), scene.anchors()));
  };
  return { scene, heard, run };
}

afterEach(() => askForReducedMotion(false));

test.each([PHONE, WIDE])('at $area.width px, six are seen whole at rest in every phase', (layout) => {
  const { run } = open(layout);
  for (const [phase, figures] of [
    ['join', figuresWith(0, 0, 0, 0, 0, 0)],
    ['standings', figuresWith(3, 90, 40, 0, 7, 1)],
    ['champion', figuresWith(3, 90, 40, 0, 7, 1)],
  ]) {
    for (const { head, feet, room } of run(phase, figures, 11_000).at(-1)) {
      expect(head.y).toBeGreaterThan(30);
      expect(feet.y).toBeLessThan(layout.clear.height);
      expect(Math.abs(feet.x - layout.clear.width / 2) + room / 2).toBeLessThan(layout.clear.width / 2);
    }
  }
});

/** What the lowest quality draws: no shadows, no detail, and no actor's outline. */
function lowestCost([{ scene, camera }]) {
  const cost = { calls: 0, triangles: 0 };
  scene.traverseVisible((part) => {
    if (!part.isMesh || !part.layers.test(camera.layers)) return;
    part.onBeforeRender(undefined, scene, camera);
    const { index, attributes, drawRange } = part.geometry;
    cost.calls++;
    cost.triangles += (Math.min((index ?? attributes.position).count, drawRange.count) / 3) * part.count;
  });
  return cost;
}

test.each([0, 1])('six keep the lowest quality’s budget in every frame of a night (cast %i)', (first) => {
  const { scene } = open();
  for (const [phase, duration, ...scores] of [
    ['join', 200],
    ['join', 1000, 0, 0, 0, 0, 0, 0],
    ['standings', 200, 9, 9, 9, 9, 9, 9],
    ['standings', 2000, 40, 40, 40, 40, 40, 39],
    ['champion', 12_000, 40, 40, 40, 40, 40, 39],
  ]) {
    const figures = figuresWith(...scores).map((figure, seat) => ({ ...figure, character: CHARACTERS[first + seat] }));
    scene.show({ phase, figures });
    for (let time = 0; time < duration; time += 100) {
      const { calls, triangles } = lowestCost(scene.update(WIDE, 100));
      expect(calls).toBeLessThanOrEqual(30);
      expect(triangles, phase).toBeLessThanOrEqual(60_000);
    }
  }
});

test('more points stand higher, and equal points level', () => {
  const { run, heard } = open();
  run('standings', figuresWith(6, 3, 0, 3), 200);
  const [first, second, third, fourth] = run('standings', figuresWith(7, 9, 0, 7), 3000)
    .at(-1)
    .map(({ feet }) => feet.y);
  expect([second < first, first < third]).toEqual([true, true]);
  expect(Math.abs(first - fourth)).toBeLessThan(2);
  expect(new Set(heard)).toEqual(new Set(['tally', 'star']));
});

test('nothing gives the champion away before the reveal, and then all who tied go up on the stage', () => {
  const [one, other] = [open(), open()];
  const suspense = CUES.reveal - 100;
  const tied = figuresWith(9, 2, 9, 1);
  expect(one.run('champion', tied, suspense)).toEqual(other.run('champion', figuresWith(1, 9, 2, 3), suspense));
  expect([one.scene.isRevealed(), one.heard]).toEqual([false, ['drum-roll']]);

  const heights = one
    .run('champion', tied, 8000)
    .at(-1)
    .map(({ feet }) => feet.y);
  expect(Math.max(heights[0], heights[2])).toBeLessThan(Math.min(heights[1], heights[3]) - 50);
  expect([one.scene.isRevealed(), ...new Set(one.heard)]).toEqual([
    true,
    'drum-roll',
    'fanfare',
    'firework',
    'applause',
  ]);
});

test('the crowd is still through the drum roll, though the last count was cut short', () => {
  const { scene, run } = open();
  run('standings', figuresWith(1, 2), 200);
  run('standings', figuresWith(9, 2), 200);
  run('champion', figuresWith(9, 2), CUES.reveal - 500);
  const crowd = scene.update(WIDE, 100)[0].scene.getObjectByName('crowd');
  const highest = Math.max(...crowd.children.map(({ position }) => position.y));
  expect(highest).toBeCloseTo(0);
});

test('with reduced motion the ceremony is a still of its end', () => {
  askForReducedMotion(true);
  const { scene, run, heard } = open();
  const frames = run('champion', figuresWith(2, 9, 1), 5000);
  expect(frames.at(-1)).toEqual(frames[0]);
  expect(frames[0][1].feet.y).toBeLessThan(frames[0][0].feet.y - 50);
  expect([scene.isRevealed(), heard]).toEqual([true, ['fanfare']]);
});
