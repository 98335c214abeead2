import { expect, test } from 'vitest';
import { MEDALS } from '../rules/results/result.ts';
import { optionsFor } from '../testing/drive.ts';
import { mirrorKey, TRACK_PLANS } from '../tracks/index.ts';
import { ghostIn } from '../view/karts/ghost-result.ts';
import { driveForMedal } from './medal-run.ts';

function drive(track, medal, goal) {
  const work = driveForMedal(optionsFor({ mode: 'trial', track }), medal, goal);
  for (let slice = work.next(); ; slice = work.next()) if (slice.done) return slice.value;
}

const all = TRACK_PLANS.flatMap(({ key, medals }) => MEDALS.map((medal) => [key, medal, medals[medal]]));
const some = all.filter(([key]) => key === 'dune-flats');

test.each(process.env.FULL ? all : some)('on %s the %s ghost just wins its medal', (track, medal, goal) => {
  const result = drive(track, medal, goal);
  const [{ time }] = result.races[0].rows;
  expect(result.trial.medal).toBe(medal);
  expect(goal - time).toBeLessThanOrEqual(100);
  expect([ghostIn(result).duration, result.trial.splits.at(-1)]).toEqual([time, time]);
});

test.runIf(process.env.FULL).each(all)('on mirrored %s the %s ghost wins its medal', (track, medal, goal) => {
  expect(drive(mirrorKey(track), medal, goal).trial.medal).toBe(medal);
});

test.runIf(process.env.FULL)('a ghost is the same every time, and one for an impossible goal does its best', () => {
  const result = drive('main-street', 'gold', 30_000);
  expect(drive('main-street', 'gold', 30_000)).toEqual(result);
  expect(result.trial.medal).toBe('gold');
});
