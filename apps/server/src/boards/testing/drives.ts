// Time trials as other hands and other devices would make them.
import { FULL_PRESS, STEP } from '@sundown/arcade/headless';
import { Drive, driver } from '@sundown/arcade/testing/people';
import { runOf } from '@sundown/arcade/testing/runs';
import { createRandom, createSession, recordRun } from '@sundown/core';
import { games } from '../../matches/testing/play.ts';

const rally = games.find(({ id }) => id === 'rally');

export const timeOf = ({ result }) => result.races[0].rows[0].time;

/** What a copier makes of a run: its actions and `added` ones, played again so that the result is true. */
export function copyOf({ options, seed, actions }, { added = [], ...changed } = {}) {
  const byStep = new Map();
  for (const action of [...actions, ...added.map((one) => ({ player: 0, at: one.step * STEP + 7, ...one }))])
    byStep.set(action.step, [...(byStep.get(action.step) ?? []), action]);
  return runOf('rally', options, changed.seed ?? seed, 'Copier', () => (time) => byStep.get(time / STEP - 1) ?? []);
}

/** In a real session. Its clock moves in jumps of `grain` ms, one frame takes `stall` ms, and the stick trembles by `noise`. */
export function drivenOn(options, { grain = 1, stall = 0, noise = 0 }) {
  const random = createRandom(grain + stall + noise);
  const simulation = rally.start(options, 7);
  const session = createSession(simulation, { step: STEP });
  const drive = driver('novice')({ simulation, seat: 0, random });
  const wheel = { [Drive.left]: 0, [Drive.right]: 0 };
  for (let now = 0; simulation.result() === undefined; now += now === 16_000 ? 16 + stall : 16) {
    const stamp = now - (now % grain);
    session.frame(stamp);
    for (const command of drive(session.steps * STEP)) {
      if (command.type in wheel) wheel[command.type] = command.value;
      session.send(command, stamp);
    }
    if (noise === 0) continue;
    const type = random.pick([Drive.left, Drive.right]);
    const value = Math.min(Math.abs(wheel[type] - random.int(0, noise)), FULL_PRESS);
    session.send({ player: 0, type, value }, stamp);
  }
  return { ...recordRun(rally, options, 7, session), player: 'Kid', speed: 100 };
}
