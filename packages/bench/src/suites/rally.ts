import { completeOptions, STEP } from '@sundown/arcade/headless';
import { createSession } from '@sundown/core';
import { usualRun } from '../costly-runs.ts';
import { bestTimes } from '../measure.ts';
import { rally, TRACKS } from '../rally-tracks.ts';
import type { Suite } from '../suite.ts';

/** Snapshots are taken at these parts of a race, and the dearest counts. */
const PARTS = [0.25, 0.5, 0.75];
/** Each restore moves the race by this many steps, as a rollback might. */
const ROLLBACK = 8;
const PAIRS_A_JOB = 200;

/** Records a race on the top level, with the autopilot in the player's kart. Its first job replays it, and the others copy it. */
function prepare(track: string) {
  const { options, seed, actions, steps } = usualRun(rally, completeOptions(rally, { track, level: 'hard' }));

  function copying(part: number) {
    const simulation = rally.start(options, seed);
    const snapshots = simulation.snapshots!;
    const session = createSession(simulation, { actions });
    session.skipTo(Math.round(part * steps));
    let other = snapshots.take();
    session.skipTo(session.steps + ROLLBACK);
    return () => {
      for (let pair = 0; pair < PAIRS_A_JOB; pair++) {
        const present = snapshots.take();
        snapshots.restore(other);
        other = present;
      }
    };
  }

  const replay = () => createSession(rally.start(options, seed), { actions }).skipTo(steps);
  return { steps, jobs: [replay, ...PARTS.map(copying)] };
}

export const run: Suite = () => {
  const races = TRACKS.map(({ track }) => prepare(track));
  const times = bestTimes(
    races.flatMap(({ jobs }) => jobs),
    1,
  );
  const rows = races.map(({ steps, jobs }, index) => {
    const [replay, ...copies] = times.slice(index * jobs.length, (index + 1) * jobs.length);
    const [step, pair] = [replay / steps, Math.max(...copies) / PAIRS_A_JOB];
    return [
      TRACKS[index].name,
      ((steps * STEP) / 1000).toFixed(1),
      (step * 1000).toFixed(1),
      Math.round(STEP / step),
      (pair * 1000).toFixed(0),
      (pair / step).toFixed(1),
    ];
  });
  const header = ['Track', 'Seconds of play', 'µs a step', '× real time', 'µs a snapshot and a restore', 'In steps'];
  return [{ title: 'Canyon Rally, six karts without graphics', rows: [header, ...rows] }];
};
