import { rank, type PartyResult } from '../../common/party/party.ts';
import { timeOnTheJob, tumblersOf, type Heist } from './heist.ts';
import { SAFE } from './tuning.ts';

export interface Figures {
  /** How far the safe was cracked, out of `SAFE`. */
  work: number;
  tumblers: number;
  /** Milliseconds to open the safe, or 0 if it stayed shut. */
  time: number;
  caught: number;
  closeCalls: number;
  /** Milliseconds of cracking while the guard was awake. */
  daring: number;
}

export function resultOf(heist: Heist): PartyResult<Figures> | undefined {
  const { state, robbers, Safe, Tally } = heist;
  if (!state.isOver) return undefined;
  const figures = robbers.map((robber) => ({
    work: Math.floor(Safe.work[robber]),
    tumblers: tumblersOf(heist, robber),
    time: Safe.work[robber] === SAFE ? timeOnTheJob(heist) : 0,
    caught: Tally.caught[robber],
    closeCalls: Tally.closeCalls[robber],
    daring: Tally.daring[robber],
  }));
  return rank(figures, (one, other) => other.work - one.work);
}
