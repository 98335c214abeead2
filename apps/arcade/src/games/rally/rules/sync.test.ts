import { syncTest } from '@sundown/core';
import { expect, it } from 'vitest';
import { optionsFor } from '../testing/drive.ts';
import { everything } from '../testing/everything.ts';
import { rally } from '../testing/game.ts';
import { stage, TRACKS } from '../testing/stage.ts';

const FULL = Boolean(process.env.FULL);

/** Rolls back on every step of a race whose karts set out at speed from these distances. */
function sync(track, plan, distancesOn, steps) {
  const options = optionsFor({ track, level: 'hard' });
  function start() {
    const { simulation, race, put } = stage(options, { rivals: true, plan });
    distancesOn(race.track).forEach((distance, index) => put(race.karts()[index], distance, { speed: 26 }));
    return simulation;
  }
  expect(syncTest({ ...rally, start }, { options, seed: 1, actions: [], steps })).toBe(steps);
}

it('rolls back alike in a gorge, at a fork, in a ford and among hazards', { timeout: 60_000 }, () => {
  sync('main-street', everything, () => [636, 90, 320, 860, 1500, 1560], 130);
});

// Five rivals cover the whole lap between them in the long run.
it.each(TRACKS)('rolls back alike on %s', { timeout: 600_000 }, (track) => {
  sync(
    track,
    undefined,
    ({ length }) => [1, 0.05, 0.25, 0.45, 0.65, 0.85].map((part) => part * length),
    FULL ? 1200 : 10,
  );
});
