import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createGhostRecorders, createSnapshots, decodeGhost, encodeActions, encodeGhost, ghostPose } from '../index.ts';
import { drive, FRAME, setUp } from '../testing/drive.ts';

/** Records an entity whose pose at each time is `poseAt(time)`. */
function recorder(poseAt) {
  const source = { x: [], y: [], z: [], heading: [] };
  const put = (pose) => Object.keys(source).forEach((name) => (source[name][1] = pose[name] ?? 0));
  put(poseAt(0));
  const metres = (name) => ({ source: source[name], precision: 0.1 });
  const channels = {
    x: metres('x'),
    y: metres('y'),
    z: metres('z'),
    heading: { source: source.heading, precision: 0.02, angle: true },
  };
  const { world, tool } = setUp(createGhostRecorders, undefined, { channels });
  let now = 0;
  return {
    world,
    tool,
    put,
    run: (step, span) => drive(tool, step, { [span]: null }, (dt) => put(poseAt((now += dt)))),
  };
}

/** A kart at about 25 m/s on a hilly, winding loop, pulling up to 3 g. */
function kartAt(time) {
  const turn = time / 5000;
  const x = 110 * Math.cos(turn) + 12 * Math.sin(5.3 * turn);
  const z = 110 * Math.sin(turn) + 8 * Math.cos(7.1 * turn);
  return { x, y: 4 * Math.sin(3 * turn), z, heading: turn + 0.6 * Math.sin(6 * turn) };
}

test.each([20, 30, 60, 144, 240])('a run of 61,234 has 614 samples at %i Hz, each from its own time', (hz) => {
  const { tool, run } = recorder((time) => ({ x: time / 10 }));
  run(1000 / hz, 61_234);
  const ghost = tool.finish(1);
  expect([ghost.duration, ghost.times.length, ghost.times.at(-1), tool.has(1)]).toEqual([61_234, 614, 61_234, false]);
  ghost.times.forEach((time, index) => expect(ghost.channels.x.samples[index]).toBeCloseTo(time / 10, 6));
  expect([-5, 61_233, 61_234, 70_000].map((time) => ghostPose(ghost, time).x.toFixed(1))).toEqual([
    '0.0',
    '6123.3',
    '6123.4',
    '6123.4',
  ]);
});

test.each([
  [190, [0, 100, 190]],
  [200, [0, 100, 200]],
])('a finish at %i, inside the last step, ends the ghost there', (time, times) => {
  const { tool, run } = recorder((now) => ({ x: now }));
  run(160, 320);
  expect(() => tool.finish(1, 100)).toThrow('time must be inside the step that ended at 320, got 100');
  expect(tool.finish(1, time)).toMatchObject({ duration: time, times, channels: { x: { samples: times } } });
});

test('angles take the shorter arc', () => {
  const { tool, run } = recorder((time) => ({ heading: time < 50 ? 3 : -3 }));
  run(100, 100);
  expect(Math.abs(ghostPose(tool.finish(1), 50).heading)).toBeCloseTo(Math.PI, 6);
});

test.each([250, 300])('a teleport at %i is a cut, not a glide', (time) => {
  const { tool, run, put } = recorder((now) => ({ x: now > time ? 900 : now / 10 }));
  run(50, time);
  put({ x: 900 });
  tool.teleport(1);
  run(50, 200);
  const ghost = decodeGhost(encodeGhost(tool.finish(1)));
  expect([time - 1, time, time + 1].map((now) => ghostPose(ghost, now).x)).toEqual([
    expect.closeTo((time - 1) / 10, 6),
    900,
    900,
  ]);
});

test("a kart's minute deflates to 1.5 KB at most, loses nothing, and stays within 15 cm", () => {
  const { tool, run } = recorder(kartAt);
  run(FRAME, 60_000);
  const ghost = tool.finish(1);
  const bytes = encodeGhost(ghost);
  expect(deflateRawSync(bytes).length).toBeLessThanOrEqual(1500);
  expect(decodeGhost(bytes)).toEqual(ghost);
  for (let time = 0; time <= 60_000; time += 25) {
    const [pose, driven] = [ghostPose(ghost, time), kartAt(time)];
    expect(Math.hypot(pose.x - driven.x, pose.y - driven.y, pose.z - driven.z)).toBeLessThan(0.15);
  }
});

test('damaged bytes, and other data, are refused', () => {
  const { tool, run } = recorder(kartAt);
  run(50, 500);
  const bytes = encodeGhost(tool.finish(1));
  bytes.forEach((byte, index) => {
    expect(() => decodeGhost(bytes.with(index, byte ^ 4))).toThrow('The ghost is damaged or incomplete');
    expect(() => decodeGhost(bytes.slice(0, index))).toThrow('The ghost is damaged or incomplete');
  });
  expect(() => decodeGhost(encodeActions([]))).toThrow('The ghost must have format 71, got 65');
  expect(() => decodeGhost(encodeGhost({ duration: 0, times: [0, 9, 5], channels: {} }))).toThrow('damaged');
});

test('refuses nonsense by name', () => {
  expect(() => setUp(createGhostRecorders, undefined, { channels: {}, interval: 0 })).toThrow(/^interval .* 0$/);
  expect(() => setUp(createGhostRecorders, undefined, { channels: { x: { source: [] } } })).toThrow(
    /^x.precision .* undefined$/,
  );
  expect(() => recorder(() => ({ y: NaN }))).toThrow(/^y .* NaN$/);
});

test('snapshots share their samples, and each keeps its own past when play goes another way', () => {
  const { world, tool, put } = recorder(() => ({}));
  const snapshots = createSnapshots(world);
  const goTo = (x) => [put({ x }), tool.update(100), snapshots.take()][2];
  const xsOf = (snapshot) => [snapshots.restore(snapshot), tool.Recording.samples[1].map(([, x]) => x)][1];
  const [fork, left] = [goTo(1), goTo(2)];
  const hash = snapshots.hash(left);
  const loaded = snapshots.decode(snapshots.encode(fork));
  const branches = [fork, loaded, loaded].map((start, index) => [snapshots.restore(start), goTo(3 + index)][1]);
  expect([left, ...branches, fork].map((snapshot) => xsOf(snapshot).join(''))).toEqual([
    '012',
    '013',
    '014',
    '015',
    '01',
  ]);
  expect(snapshots.hash(left)).toBe(hash);

  Object.defineProperty(tool.Recording.samples[1][0], 0, { get: () => expect.unreachable('a sample was read') });
  snapshots.restore(snapshots.take());
});
