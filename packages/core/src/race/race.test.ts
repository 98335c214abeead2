import { addEntity, createWorld, removeEntity, resetWorld } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { createRace, createRandom } from '../index.ts';

const gate = (x, y, towardX, towardY) => ({ x, y, radius: 10, direction: { x: towardX, y: towardY } });
/** A square of side 100, driven anticlockwise from a line at (50, 0). */
const SQUARE = [gate(100, 50, 0, 1), gate(50, 100, -1, 0), gate(0, 50, 0, -1), gate(50, 0, 1, 0)];
const LAP = [
  [100, 0],
  [100, 100],
  [0, 100],
  [0, 0],
  [60, 0],
];
const SPRINT = { checkpoints: [gate(100, 0, 1, 0)], laps: 1 };

function board(course, racers = 1, start = [0, 0]) {
  const world = createWorld();
  const position = { x: [], y: [], z: [] };
  const race = createRace(world, { ...course, position });
  const put = (entity, [x, y = 0, z = 0]) => ([position.x[entity], position.y[entity], position.z[entity]] = [x, y, z]);
  for (let count = 0; count < racers; count++) {
    const entity = addEntity(world);
    put(entity, start);
    race.add(entity, { nickname: `N${entity}`, vehicle: entity === 1 ? 'Mule' : undefined });
  }
  race.start();
  /** One step in which racer n moves to the nth place. */
  const step = (dt, ...places) => {
    places.forEach((place, index) => put(index + 1, place));
    return race.update(dt);
  };
  const follow = (path, dt = 1000) => path.flatMap((place) => step(dt, place));
  return { world, race, Racer: race.Racer, put, step, follow };
}

describe('checkpoints', () => {
  test.each([
    [149, 1],
    [150, 1],
    [151, 0],
  ])('passing %i from the centre counts %i times, at any speed and in 3D', (offset, passed) => {
    for (const aside of [
      [offset, 0],
      [offset * 0.6, offset * 0.8],
    ]) {
      const { Racer, step } = board({ checkpoints: [{ x: 0, y: 0 }], laps: 1 }, 1, [-1e5, ...aside]);
      step(8, [1e5, ...aside]);
      expect([Racer.passed[1], Racer.time[1]]).toEqual([passed, passed ? 4 : 8]);
    }
  });

  test('one move passes several, each at its own time, but only in order', () => {
    const points = (...places) => ({ checkpoints: places.map((x) => ({ x, y: 0 })), radius: 10, laps: 1 });
    expect(
      board(points(110, 310, 510))
        .step(1000, [1000])
        .map(({ time }) => time),
    ).toEqual([100, 300, 500, 500, 500]);
    expect(board(points(310, 110, 510)).step(1000, [1000])).toMatchObject([{ checkpoint: 0, time: 300, age: 700 }]);
  });

  test('a gate counts only between its posts, and when reached exactly, once', () => {
    expect(board(SPRINT, 1, [0, 10.1]).step(8, [200, 10.1])).toEqual([]);
    expect(board(SPRINT, 1, [0, 10]).step(8, [100, 10])).toMatchObject([{ age: 0 }, {}, { type: 'finish' }]);
  });

  test.each([
    ['rocking over the line', Array.from({ length: 20 }, (_, turn) => [turn % 2 ? 40 : 60, 0]), 0],
    [
      'a lap backwards',
      [
        [0, 0],
        [0, 100],
        [100, 100],
        [100, 0],
        [40, 0],
      ],
      0,
    ],
    [
      'two gates and back',
      [
        [100, 0],
        [100, 100],
        [0, 100],
        [100, 100],
        [100, 0],
        [40, 0],
        [60, 0],
      ],
      2,
    ],
  ])('%s gains no lap', (_trick, path, passed) => {
    const { Racer, follow } = board({ checkpoints: SQUARE }, 1, [40, 0]);
    follow(path);
    expect([Racer.passed[1], Racer.lap[1], Racer.bestLap[1]]).toEqual([passed, 1, 0]);
  });

  test('a teleport passes nothing', () => {
    const { race, put } = board(SPRINT);
    put(1, [200]);
    race.teleport(1);
    expect(race.update(8)).toEqual([]);
  });
});

test('crossings are interpolated, then rounded, and laps add up to the race time', () => {
  const { Racer, race, follow } = board({ checkpoints: SQUARE }, 1, [40, 0]);
  follow(LAP, 1000);
  expect([Racer.lap[1], Racer.next[1], Racer.lapTime[1], Racer.bestLap[1]]).toEqual([2, 0, 167, 4833]);
  expect(Racer.splits[1]).toEqual([1500, 2500, 3500, 4833]);
  const events = [...follow(LAP, 500), ...follow(LAP, 700), ...follow(LAP)];
  // The line is 5/6 into each lap's last step: 4,833.3, 7,416.7 and 10,883.3.
  expect(Racer.lapEnds[1]).toEqual([4833, 7417, 10_883]);
  expect(events.filter(({ type }) => type !== 'checkpoint')).toMatchObject([
    { type: 'lap', lap: 2, lapTime: 2584 },
    { type: 'lap', lap: 3, lapTime: 3466 },
    { type: 'finish', time: 10_883 },
  ]);
  expect([Racer.lap[1], Racer.lapTime[1], Racer.bestLap[1], Racer.passed[1]]).toEqual([3, 3466, 2584, 12]);
  expect(race.results()).toEqual([{ entity: 1, place: 1, nickname: 'N1', time: 10_883, vehicle: 'Mule' }]);
});

test('after a reset nothing counts until GO, and each racer is timed from its own', () => {
  const { Racer, race, step } = board(SPRINT, 2);
  step(100, [200], [200]);
  race.reset({ checkpoints: [gate(400, 0, 1, 0)], laps: 1 });
  expect([step(3000, [500], [0]), step(0), Racer.time[1], Racer.splits[1], race.results()]).toEqual([
    [],
    [],
    0,
    [],
    undefined,
  ]);
  race.start(2);
  step(1000, [0], [800]);
  expect([Racer.startTime[2], Racer.time[2], Racer.started[1], Racer.nickname[2]]).toEqual([3000, 500, 0, 'N2']);
});

describe('places', () => {
  test('go by checkpoints passed, then by distance to the next', () => {
    const { race, Racer, step } = board({ checkpoints: SQUARE }, 3, [100, 0]);
    step(8, [100, 48], [100, 51], [109, 49]);
    expect([race.standings(), Racer.place.slice(1)]).toEqual([
      [2, 3, 1],
      [3, 1, 2],
    ]);
  });

  test('inside one step the crossing time decides, and equal times share a place', () => {
    const { race, Racer, step } = board(SPRINT, 4, [96, 0]);
    step(8, [100], [104], [112], [104]);
    expect(race.results().map(({ entity, place, time }) => [entity, place, time])).toEqual([
      [3, 1, 2],
      [2, 2, 4],
      [4, 2, 4],
      [1, 4, 8],
    ]);
    expect(Racer.place.slice(1)).toEqual([4, 2, 1, 2]);
  });

  test.each([2, 3])('of %i racers, results wait for all, and who retires ranks last with no time', (count) => {
    const { race, step } = board(SPRINT, count);
    step(10, [99]);
    race.retire(1);
    expect([race.results(), race.standings().at(-1)]).toEqual([undefined, 1]);
    step(1000, [200], [200], [100]);
    race.retire(2);
    expect(race.results()[0]).toStrictEqual({ entity: 2, place: 1, nickname: 'N2', time: 510 });
    expect(race.results().at(-1)).toStrictEqual({ entity: 1, place: count, nickname: 'N1', vehicle: 'Mule' });
  });

  test('close up when a racer is removed and another enters', () => {
    const { world, race, put, step } = board(SPRINT, 3);
    const newcomer = addEntity(world);
    step(8, [10], [30], [20]);
    removeEntity(world, 2);
    put(newcomer, [15]);
    race.add(newcomer);
    race.update(8);
    expect([race.standings(), race.Racer.place.slice(1)]).toEqual([
      [3, 4, 1],
      [3, 0, 1, 2],
    ]);
  });

  test('are right for a crowd that is reshuffled in every step', () => {
    const { race, step } = board(SPRINT, 2000);
    const random = createRandom(1);
    for (let round = 0; round < 3; round++) {
      const places = Array.from({ length: 2000 }, () => [random.pick([random.int(-50, 99), random.between(-1e4, 99)])]);
      step(8, ...places);
      const expected = places
        .map((_, index) => index + 1)
        .sort((first, second) => places[second - 1][0] - places[first - 1][0]);
      expect(race.standings()).toEqual(expected);
    }
  });
});

test('refuses nonsense by name', () => {
  expect(() => board({ checkpoints: [] })).toThrow('checkpoints must be a list of 2 or more, got []');
  expect(() => board({ checkpoints: SQUARE, laps: 0 })).toThrow(/^laps .* 0$/);
  expect(() => board({ checkpoints: [SQUARE[0], gate(0, 0, 0, 0)] })).toThrow('checkpoints[1].direction must be');
  expect(() => createRace(createWorld(), SPRINT)).toThrow('position must be a component with x and y, got undefined');
  expect(() => board(SPRINT).step(8, [NaN])).toThrow(/^position.x .* NaN$/);
  expect(() => createRace(board(SPRINT).world, { ...SPRINT, position: { x: [], y: [] } })).toThrow(
    'already has a race board',
  );
});

test('a course whose laps could all be done on one spot is refused', () => {
  const checkpoints = [50, 0].map((x) => ({ x, y: 0 }));
  expect(() => board({ checkpoints })).toThrow('radius must be smaller than the course, got 150');
  expect(board({ checkpoints, radius: 10 }).step(8, [0])).toEqual([]);
});

test('a world that has been reset takes a new board', () => {
  const { world } = board(SPRINT);
  resetWorld(world);
  expect(createRace(world, { ...SPRINT, position: { x: [], y: [] } }).standings()).toEqual([]);
});

test('a step of 0 brings the places up to date with a retirement', () => {
  const { race, Racer, step } = board(SPRINT, 2);
  step(8, [9], [1]);
  race.retire(1);
  race.update(0);
  expect(Racer.place.slice(1)).toEqual([2, 1]);
});
