import { describe, expect, it } from 'vitest';
import { DRIVERS } from '../testing/drive.ts';
import { SAMPLED_TRACKS, stage } from '../testing/stage.ts';
import { trackOf } from '../tracks/build.ts';
import { isWithin, sliceAt } from '../tracks/course.ts';
import { addPilot } from './pilot/pilot.ts';
import { isBeingRescued } from './world/readouts.ts';

const RESCUE_SPACING = process.env.FULL ? 4 : 61;
const every = (spacing, end) => Array.from({ length: Math.floor(end / spacing) }, (_, index) => index * spacing + 1);

describe.each(SAMPLED_TRACKS)('on %s', (track) => {
  const { gates, gorges, length } = trackOf(track);
  /** A kart that sets out from rest any nearer to a gorge falls in. */
  const hasRunUp = (distance) => gorges.every(({ from, to }) => distance < from - 15 || distance > to);

  it.each([
    ['along the left wall', { side: -1, speed: 20 }],
    ['along the right wall', { side: 1, speed: 20 }],
    ['in the air', { side: 0.5, speed: 28, height: 8 }],
    ['faster than any boost', { side: -0.5, speed: 70 }],
  ])('every gate counts %s', (_, { side, speed, height = 0 }) => {
    const { race, you, put, runUntil, seen } = stage({ track });
    gates.forEach(({ distance, wall }, index) => {
      put(you, (distance || length) - 1.5, { offset: side * wall, speed });
      race.Pose.y[you] += height;
      if (height) race.Motion[you].flight = 'jump';
      runUntil(() => seen('checkpoint').length > index, 400);
    });
    expect([seen('lap').length, seen('warning')]).toEqual([1, []]);
  });

  it('a rescue never gains ground or crosses a gate, but for the width of a gorge', () => {
    const { race, you, put, tap, run } = stage({ track });
    const gatesBefore = (travelled) => gates.filter(({ distance }) => (distance || length) <= travelled).length;
    for (const [index, distance] of every(3, length).entries()) {
      put(you, distance, { offset: ((index % 5) / 2 - 1) * (sliceAt(race.track, distance).wall - 1.4) });
      race.timers.rescue.remove(you);
      run(8);
      const { travelled } = race.Travel[you];
      const passed = race.timing.Racer.passed[you];
      tap('rescue');
      run(8);
      expect(isBeingRescued(race, you)).toBe(true);
      const gorge = gorges.find((each) => isWithin(each, travelled, 4));
      expect(race.Travel[you].travelled).toBeLessThanOrEqual((gorge ? gorge.to + 4 : travelled) + 0.01);
      expect([race.timing.Racer.passed[you], gatesBefore(race.Travel[you].travelled)]).toEqual([
        passed,
        gatesBefore(travelled),
      ]);
      expect(['sand', 'drop']).not.toContain(race.Ground[you].surface);
    }
  });

  it('driving on is faster than a rescue, even from rest in the sand', () => {
    // With hazards, a second's wait may be worth more than it costs.
    const plan = { ...trackOf(track).plan, hazards: [] };
    for (const [index, distance] of every(RESCUE_SPACING * 2, length)
      .filter(hasRunUp)
      .entries()) {
      const [driven, rescued] = [false, true].map((asks) => {
        const { race, you, put, tap, driveUntil } = stage({ track }, { plan });
        put(you, distance, { offset: ((index % 3) - 1) * (sliceAt(race.track, distance).wall - 1.4) });
        if (asks) tap('rescue');
        return driveUntil(DRIVERS.plain, () => race.Travel[you].travelled > distance + 80);
      });
      expect(driven).toBeLessThan(rescued);
    }
  });

  it('a rival drives on from rest at every rescue point', () => {
    for (const distance of every(RESCUE_SPACING, length).filter(hasRunUp)) {
      const { race, you, put, tap, run, runUntil, seen } = stage({ track });
      put(you, distance);
      tap('rescue');
      run(8);
      addPilot(race, you, 'easy');
      runUntil(() => race.Travel[you].travelled > distance + 80, 12_000);
      expect(seen('rescue')).toHaveLength(1);
    }
  });
});

it('a gate counts on sand', () => {
  const { race, you, put, runUntil, seen } = stage({ track: 'dune-flats' });
  const surfaces = race.track.gates.map(({ distance, wall }, index) => {
    put(you, (distance || race.track.length) - 1.5, { offset: wall - 1.4, speed: 10 });
    runUntil(() => seen('checkpoint').length > index, 400);
    return race.Ground[you].surface;
  });
  expect(surfaces).toContain('sand');
});

describe('cheating gains nothing', () => {
  it('rocking over the line ten times', () => {
    const { race, you, put, press, runUntil, seen } = stage();
    put(you, race.track.length - 2);
    for (let rock = 0; rock < 10; rock++) {
      press({ accelerate: true, brake: false });
      runUntil(() => race.Travel[you].travelled > race.track.length + 1);
      press({ brake: true });
      runUntil(() => race.Travel[you].travelled < race.track.length - 1);
    }
    expect([seen('lap').length, seen('checkpoint').length]).toEqual([1, 1]);
  });

  it.each([
    ['a lap backwards', 0],
    ['two gates, and then a lap backwards', 2],
  ])('%s', (_, gates) => {
    const { race, you, put, run, driveUntil, seen } = stage({ mode: 'race' });
    race
      .karts()
      .slice(1)
      .forEach((kart, index) => put(kart, 120 + 5 * index, { offset: 7 }));
    driveUntil(DRIVERS.plain, () => seen('checkpoint', you).length === gates);
    const from = race.Travel[you].travelled;
    // The rules would rescue a kart that kept this up, so it is helped along in short backward runs.
    for (let back = 0; back < race.track.length + 80; back += 4) {
      put(you, from - back, { speed: 28, turn: Math.PI, passGates: false });
      run(160);
    }
    expect([seen('checkpoint', you).length, seen('lap'), race.timing.Racer.place[you]]).toEqual([gates, [], 6]);
    expect(race.Travel[you].warning).toBe('wrong-way');
  });

  it('a rescue on the shortcut goes back to its mouth', () => {
    const { race, you, put, tap, run } = stage({ track: 'dune-flats' });
    const [{ start, end }] = race.track.forks;
    put(you, start.distance);
    race.Pose.x[you] = (start.x + end.x) / 2;
    race.Pose.z[you] = (start.z + end.z) / 2;
    run(8);
    expect(race.Ground[you].fork).toBe(0);
    tap('rescue');
    run(8);
    expect(race.Travel[you].travelled).toBeCloseTo(start.distance, 0);
  });
});

describe('warnings', () => {
  it('a missed checkpoint shows within a second, and a rescue leads back to it', () => {
    const { race, you, put, press, tap, runUntil, seen } = stage();
    put(you, race.track.gates[0].distance + 1, { speed: 10, passGates: false });
    press({ accelerate: true });
    expect(runUntil(() => race.Travel[you].warning === 'missed-checkpoint')).toBeLessThan(1000);
    tap('rescue');
    runUntil(() => seen('checkpoint').length > 0, 3000);
    expect([seen('checkpoint')[0].index, race.Travel[you].warning]).toEqual([0, undefined]);
  });

  it('the wrong way shows at once, and a kart that keeps on at full speed is turned round', () => {
    const { race, you, put, press, runUntil, seen } = stage();
    put(you, 90, { speed: 20, turn: Math.PI });
    press({ accelerate: true });
    expect(runUntil(() => race.Travel[you].warning === 'wrong-way')).toBeLessThan(1000);
    runUntil(() => seen('rescue').length > 0, 6100);
    expect(race.Travel[you].warning).toBeUndefined();
  });

  it('a parked kart is left alone', () => {
    const { run, seen } = stage();
    run(20_000);
    expect(seen('rescue')).toEqual([]);
  });
});
