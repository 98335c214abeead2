import { createRandom, createSession } from '@sundown/core';
import { query } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { autoplay, playLive, RATES, replayAt } from '../../../testing/play.ts';
import { DRIVERS, keyboardFor, optionsFor } from '../testing/drive.ts';
import { rally } from '../testing/game.ts';
import { SAMPLED_TRACKS, stage } from '../testing/stage.ts';
import { ActionType } from './world/controls.ts';
import { isRacing } from './world/readouts.ts';

describe('a race played live on an uneven screen, with keys that arrive late', () => {
  const options = optionsFor({ track: 'main-street', level: 'hard' });
  let look;
  const player = ({ simulation, now, send }) => {
    look ??= keyboardFor(simulation, DRIVERS.drifter);
    for (const command of look()) send(command, now);
  };
  const live = playLive(rally, options, 7, { player, hz: 60, jitter: true, late: 30 });

  it.each(RATES)('replays to the same result at %i Hz, with jitter and extra queries', (hz) => {
    const between = ({ race }) => query(race.world, hz % 60 ? [race.Pose] : [race.Ground, race.Stick]);
    const { result, steps } = replayAt(rally, options, 7, live.actions, { hz, jitter: true, between });
    expect([result, steps]).toEqual([live.result, live.steps]);
  });

  it('is not disturbed by a second world that runs beside it', () => {
    const other = createSession(rally.start(optionsFor({ track: 'main-street' }), 8));
    const between = () => other.skipTo(other.steps + 2);
    expect(replayAt(rally, options, 7, live.actions, { hz: 20, between }).result).toEqual(live.result);
  });
});

describe('attract mode', () => {
  it.each([
    ['race', 1, 6],
    ['cup', 4, 6],
    ['trial', 1, 1],
    ['versus', 1, 6],
  ])('plays a %s to its end', (mode, races, karts) => {
    const { result, events } = autoplay(rally, optionsFor({ mode }), 3);
    expect(result.races.map(({ rows }) => rows.filter(({ time }) => time > 0).length)).toEqual(
      Array(races).fill(karts),
    );
    expect(events.filter(({ type }) => type === 'race-over')).toHaveLength(races);
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    if (mode === 'cup')
      expect(result.races.map(({ track }) => track)).toEqual([
        'red-canyon',
        'dune-flats',
        'silver-mine',
        'main-street',
      ]);
  });

  it('depends on the seed alone', () => {
    const [first, again, other] = [5, 5, 6].map((seed) => autoplay(rally, optionsFor({ mode: 'trial' }), seed).result);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

it.each(SAMPLED_TRACKS)('a trial on %s is the same without the systems of items and rivals', (track) => {
  const options = optionsFor({ mode: 'trial', track });
  const { actions, result } = autoplay(rally, options, 5);
  const withAll = rally.start(options, 5);
  withAll.race.hasItems = true;
  createSession(withAll, { actions }).skipTo(Infinity);
  expect(withAll.result()).toEqual(result);
});

describe('a forged log', () => {
  it('has its unknown players and types ignored, and its values clamped', () => {
    const { race, you, send, run } = stage();
    for (const player of [-1, 1, 3, 0.5, NaN, 'length']) send({ player, type: ActionType.retire, value: 1 });
    for (const type of [-3, -2, -1, 13, 1e9, 0.5, NaN, 'length']) send({ player: 0, type, value: 8 });
    send({ player: 0, type: ActionType.right, value: 1e9 }, { player: 0, type: ActionType.left, value: -5, at: NaN });
    send({ player: 0, type: ActionType.brake, value: NaN }, { player: 0, type: ActionType.goOn, value: 1 });
    run(8);
    expect(race.Input[you].held).toEqual({
      left: 0,
      right: 8,
      accelerate: 0,
      brake: 0,
      drift: 0,
      item: 0,
      spur: 0,
      rescue: 0,
    });
    expect(isRacing(race, you)).toBe(true);
  });

  it.each(SAMPLED_TRACKS)('cannot get a kart through the walls or the ground of %s, or past a gate', (track) => {
    for (let seed = 0; seed < (process.env.FULL ? 20 : 1); seed++) {
      const random = createRandom(seed, track);
      const { race, send, press, put, give, run, seen } = stage({ mode: 'versus', track }, { seed, rivals: true });
      const worst = { clearance: Infinity, altitude: 0, speed: 0 };
      for (const player of [0, 1]) {
        put(race.karts()[player], 370 + 5 * player);
        press({ autoAccelerate: true }, player);
      }
      run(40_000, () => {
        const player = random.int(0, 1);
        const type = random.pick([
          ActionType.left,
          ActionType.right,
          ActionType.left,
          ActionType.right,
          ActionType.drift,
          ActionType.item,
          ActionType.spur,
        ]);
        if (random.chance(0.1)) send({ player, type, value: random.pick([0, 8]) });
        if (random.chance(0.01)) press({ brake: random.chance(0.2), rescue: random.chance(0.05) }, player);
        if (random.chance(0.01)) give(race.karts()[player], random.pick(['lasso', 'chili', 'dynamite']));
        for (const kart of race.karts()) {
          const { surface, clearance, height } = race.Ground[kart];
          if (surface !== 'drop') {
            worst.clearance = Math.min(worst.clearance, clearance);
            worst.altitude = Math.min(worst.altitude, race.Pose.y[kart] - height);
          }
          worst.speed = Math.max(worst.speed, Math.abs(race.Motion[kart].speed));
        }
      });
      expect(worst.clearance).toBeGreaterThan(-1);
      expect(worst.altitude).toBe(0);
      expect(worst.speed).toBeLessThan(80);
      expect(seen('warning').filter(({ warning }) => warning === 'missed-checkpoint')).toEqual([]);
    }
  });
});
