import { createSession, type Action } from '@sundown/core';
import { STEP } from '../../../../apps/arcade/src/games/contract.ts';
import { autopilot } from '../../../../apps/arcade/src/games/rally/rules/autopilot.ts';
import type { RallyOptions } from '../../../../apps/arcade/src/games/rally/rules/options.ts';
import { startRally } from '../../../../apps/arcade/src/games/rally/rules/rally.ts';
import { TRACK_PLANS } from '../../../../apps/arcade/src/games/rally/tracks/index.ts';
import { bestTimes } from '../measure.ts';
import type { Suite } from '../suite.ts';

const SEED = 1;

/** Records a race on the top level, with the autopilot in the player's kart, and returns a job that replays it. */
function prepare(track: string) {
  const options: RallyOptions = { mode: 'race', track, kart: 'mustang', kart2: 'mustang', level: 'hard' };
  const rally = startRally(options, SEED);
  const decide = autopilot(rally, SEED);
  const actions: Action[] = [];
  let steps = 0;
  for (; !rally.result(); steps++) {
    const time = (steps + 1) * STEP;
    const made = decide(time).map((command) => ({ step: steps, ...command }));
    actions.push(...made);
    rally.step(made, time);
  }
  return { steps, replay: () => createSession(startRally(options, SEED), { actions }).skipTo(steps) };
}

export const run: Suite = () => {
  const races = TRACK_PLANS.map(({ key }) => prepare(key));
  const times = bestTimes(
    races.map(({ replay }) => replay),
    1,
  );
  const rows = races.map(({ steps }, index) => [
    TRACK_PLANS[index].name,
    ((steps * STEP) / 1000).toFixed(1),
    ((times[index] * 1000) / steps).toFixed(1),
    Math.round((steps * STEP) / times[index]),
  ]);
  const header = ['Track', 'Seconds of play', 'µs a step', '× real time'];
  return [{ title: 'Canyon Rally, six karts without graphics', rows: [header, ...rows] }];
};
