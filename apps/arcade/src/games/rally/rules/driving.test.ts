import { describe, expect, it } from 'vitest';
import { cruising, stage } from '../testing/stage.ts';
import { ActionType } from './world/controls.ts';
import { boostLeft, spurFill } from './world/readouts.ts';

const TOP_SPEED = 28;

describe('the engine', () => {
  it('moves nothing before GO', () => {
    const { race, you, press, run } = stage({}, { atGo: false });
    const start = race.Pose.z[you];
    press({ accelerate: true, left: true });
    run(3000);
    expect([race.Pose.z[you], race.timing.Racer.time[you]]).toEqual([start, 0]);
    run(8);
    expect(race.timing.Racer.time[you]).toBe(8);
  });

  it('reaches top speed in under four seconds and holds it', () => {
    const scene = cruising({}, { speed: 0 });
    scene.stay(4000);
    expect(scene.speed()).toBeCloseTo(TOP_SPEED, 1);
  });

  it('brakes to a stop within a second, and then reverses', () => {
    const scene = cruising();
    scene.press({ brake: true });
    expect(scene.runUntil(() => scene.speed() <= 0)).toBeLessThan(1000);
    scene.run(1000);
    expect(scene.speed()).toBe(-9);
  });

  it('accelerates by itself when asked to, until that is turned off', () => {
    const { race, you, press, run } = stage();
    press({ autoAccelerate: true });
    run(1000);
    expect(race.Motion[you].speed).toBeGreaterThan(10);
    press({ autoAccelerate: false });
    run(3000);
    expect(race.Motion[you].speed).toBe(0);
  });

  it('halves its speed in sand, unless it is boosting', () => {
    const scene = cruising({ track: 'red-canyon' }, { offset: -9.5 });
    scene.stay(1000);
    expect(scene.speed()).toBeCloseTo(TOP_SPEED / 2, 0);
    scene.give(scene.you, 'chili');
    scene.tap('item');
    scene.stay(1000);
    expect(scene.speed()).toBeGreaterThan(1.25 * TOP_SPEED);
  });
});

describe('the wheel', () => {
  it('reaches full lock in 150 ms and centres in 80', () => {
    const { race, you, press, runUntil } = cruising();
    press({ right: true });
    expect(runUntil(() => race.Motion[you].steer === 1)).toBe(152);
    expect(race.Pose.x[you]).toBeGreaterThan(0);
    press({ right: false });
    expect(runUntil(() => race.Motion[you].steer < 1e-9)).toBe(80);
  });

  it('follows a stick that is half over', () => {
    const { race, you, send, run } = cruising();
    send({ player: 0, type: ActionType.left, value: 4 });
    run(200);
    expect(race.Motion[you].steer).toBe(-0.5);
  });
});

describe('a drift', () => {
  function drifted(duration) {
    const scene = cruising();
    scene.press({ right: true, drift: true });
    scene.stay(duration);
    return scene;
  }

  it('hops, then charges through three tiers at 0.6, 1.2 and 2 s', () => {
    const { seen } = drifted(3000);
    const start = seen('drift-start')[0].when;
    expect(seen('hop')).toHaveLength(1);
    expect(seen('drift-tier').map(({ tier, when }) => [tier, when - start])).toEqual([
      [1, 600],
      [2, 1200],
      [3, 2000],
    ]);
  });

  it('boosts for longer with each tier, and not at all before the first', () => {
    const boosts = [500, 700, 1300, 2100].map((duration) => {
      const { race, you, press, run } = drifted(duration);
      press({ drift: false });
      run(8);
      return boostLeft(race, you);
    });
    expect(boosts).toEqual([0, 350, 800, 1400]);
  });

  it('tightens past full lock, and widens without changing side', () => {
    const gripping = cruising();
    gripping.press({ right: true });
    gripping.stay(400);
    const scene = drifted(400);
    const turnRate = ({ race, you }) => race.Motion[you].turnRate;
    expect(turnRate(scene)).toBeGreaterThan(1.2 * turnRate(gripping));
    scene.press({ right: false, left: true });
    scene.stay(400);
    expect(turnRate(scene)).toBeGreaterThan(0);
    expect(turnRate(scene)).toBeLessThan(turnRate(gripping) / 3);
  });

  it('starts whichever key goes down first', () => {
    const { race, you, press, run } = cruising();
    press({ drift: true });
    run(400);
    expect(race.Drift[you].direction).toBe(0);
    press({ left: true });
    run(8);
    expect(race.Drift[you].direction).toBe(-1);
  });
});

describe('the start', () => {
  /** Each press is a control, its play time, and how late it arrives. */
  function startBoosts(presses) {
    const { send, run, seen } = stage({}, { atGo: false });
    for (let time = 0; time < 4000; time += 8) {
      for (const [name, at] of presses.filter(([, stamp, late = 0]) => stamp + late === time)) {
        send({ player: 0, type: ActionType[name], value: 0, at }, { player: 0, type: ActionType[name], value: 8, at });
      }
      run(8);
    }
    return seen('boost').filter(({ source }) => source === 'start').length;
  }

  it.each([
    ['a press just before GO', [['accelerate', 2800]], 1],
    ['the drift key, for those who accelerate automatically', [['drift', 2800]], 1],
    ['a press in time that is delivered late', [['accelerate', 2960, 320]], 1],
    ['a key held all along', [['accelerate', 800]], 0],
    ['a slow start', [['accelerate', 3200]], 0],
    ['mashing', [2200, 2400, 2600, 2800, 3000].map((at) => ['accelerate', at]), 0],
  ])('judges %s', (_, presses, boosts) => {
    expect(startBoosts(presses)).toBe(boosts);
  });
});

describe('the spur', () => {
  it('takes ten seconds to fill, and is spent by one use', () => {
    const { race, you, tap, run, runUntil, seen } = stage();
    tap('spur');
    expect(runUntil(() => seen('spur-ready').length > 0)).toBe(10_000);
    expect(seen('boost')).toEqual([]);
    tap('spur');
    run(8);
    expect(seen('boost')).toMatchObject([{ source: 'spur' }]);
    expect(spurFill(race, you)).toBeLessThan(0.01);
  });

  it('fills twice as fast in a slipstream', () => {
    const { race, you, put, press, run } = cruising({ mode: 'versus', kart2: 'mustang' }, { offset: 0 });
    const leader = race.karts()[1];
    race
      .karts()
      .slice(2)
      .forEach((kart) => put(kart, 300));
    put(leader, -48, { speed: TOP_SPEED });
    press({ accelerate: true }, 1);
    run(400);
    const before = [spurFill(race, you), spurFill(race, leader)];
    run(1000);
    expect(spurFill(race, you) - before[0]).toBeCloseTo(0.2);
    expect(spurFill(race, leader) - before[1]).toBeCloseTo(0.1);
  });
});

describe('walls and bumps', () => {
  it.each([10, 30, 60, 90, 110])('a wall met at %i° turns the kart onward and never stops it', (degrees) => {
    const scene = cruising({}, { turn: (degrees * Math.PI) / 180, offset: -5 });
    let slowest = Infinity;
    scene.run(1500, () => (slowest = Math.min(slowest, scene.speed())));
    expect(scene.seen('wall')).toHaveLength(1);
    expect(slowest).toBeGreaterThan((degrees <= 10 ? 0.9 : 0.4) * TOP_SPEED);
    expect(scene.race.Motion[scene.you].forwardZ).toBeCloseTo(-1);
  });

  it('grinding along a wall counts as one hit, and is slow', () => {
    const scene = cruising({}, { turn: 0.5, offset: -6 });
    scene.press({ left: true });
    scene.run(3000);
    expect(scene.seen('wall')).toHaveLength(1);
    expect(scene.speed()).toBeLessThan(0.9 * TOP_SPEED);
  });

  it('the lighter kart gives more', () => {
    const { race, put, run, seen } = stage({ mode: 'versus', kart: 'jackrabbit', kart2: 'bison' });
    const [light, heavy] = race.karts();
    put(light, 20, { speed: 20, offset: -2, turn: -0.3 });
    put(heavy, 20, { speed: 20, offset: 2, turn: 0.3 });
    run(160);
    expect(seen('bump')).toMatchObject([{ kart: light, other: heavy }]);
    expect(race.Motion[light].shoveX).toBeCloseTo(-2 * race.Motion[heavy].shoveX);
    expect(race.Motion[light].shoveX).toBeLessThan(-3);
  });
});

describe('a jump', () => {
  function leap(trickAt) {
    const scene = stage({ track: 'red-canyon' });
    const { race, you } = scene;
    scene.put(you, 395, { speed: TOP_SPEED, offset: 5 });
    scene.press({ accelerate: true });
    scene.runUntil(() => race.Ground[you].distance > trickAt);
    if (trickAt > 0) scene.tap('drift');
    scene.runUntil(() => scene.seen('land').length > 0);
    return scene;
  }

  it('keeps a kart in the air for about a second', () => {
    const { seen, race, you } = leap(0);
    expect(seen('land')[0].when - seen('jump')[0].when).toBeGreaterThan(800);
    expect(race.Pose.y[you]).toBe(race.Ground[you].height);
    expect(seen('boost')).toEqual([]);
  });

  it.each([
    ['in the air', 432],
    ['just before the lip', 421],
  ])('boosts on landing after the drift key %s', (_, at) => {
    expect(leap(at).seen('boost')).toMatchObject([{ source: 'trick' }]);
  });
});

it('a dash plate boosts once', () => {
  const { you, put, run, seen } = stage();
  put(you, 25, { speed: 15, offset: 4 });
  run(1000);
  expect(seen('boost')).toMatchObject([{ source: 'dash' }]);
});
