import { completeOptions, STEP } from '@sundown/arcade/headless';
import { createSession } from '@sundown/core';
import { usualRun } from '../costly-runs.ts';
import { bestTimes } from '../measure.ts';
import { rally, TRACKS } from '../rally-tracks.ts';
import type { Suite } from '../suite.ts';

/** Records a race on the top level, with the autopilot in the player's kart, and returns a job that replays it. */
function prepare(track: string) {
  const { options, seed, actions, steps } = usualRun(rally, completeOptions(rally, { track, level: 'hard' }));
  return { steps, replay: () => createSession(rally.start(options, seed), { actions }).skipTo(steps) };
}

export const run: Suite = () => {
  const races = TRACKS.map(({ track }) => prepare(track));
  const times = bestTimes(
    races.map(({ replay }) => replay),
    1,
  );
  const rows = races.map(({ steps }, index) => [
    TRACKS[index].name,
    ((steps * STEP) / 1000).toFixed(1),
    ((times[index] * 1000) / steps).toFixed(1),
    Math.round((steps * STEP) / times[index]),
  ]);
  const header = ['Track', 'Seconds of play', 'µs a step', '× real time'];
  return [{ title: 'Canyon Rally, six karts without graphics', rows: [header, ...rows] }];
};
