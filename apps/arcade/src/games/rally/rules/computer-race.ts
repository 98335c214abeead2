import { type Seat, STEP } from '../../contract.ts';
import type { Track } from '../tracks/track.ts';
import { type Rally, startRally } from './simulation.ts';
import type { RallyEvent } from './world/events.ts';
import { RULES_VERSION } from './world/versions.ts';

/** A race of computers alone on any track, or for one of them a time trial. */
export function startComputerRace(track: Track, seats: readonly Seat[], seed: number) {
  const mode = seats.length === 1 ? 'trial' : 'race';
  const options = {
    mode,
    players: '1',
    track: track.plan.key,
    kart: 'mustang',
    kart2: 'mustang',
    level: 'hard',
  } as const;
  return startRally({ options, seats, seed, rulesVersion: RULES_VERSION }, () => track);
}

/** Runs it to its end, which the time limits make certain. */
export function runToEnd(rally: Rally, onEvent?: (event: RallyEvent) => void) {
  for (let time = STEP; !rally.result(); time += STEP) {
    for (const event of rally.step([], time)) onEvent?.(event);
  }
  return rally.result()!.races[0];
}
