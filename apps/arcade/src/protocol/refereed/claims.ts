// A page says when each command was made. This decides what the log makes of that.
import { clamp, type Command } from '@sundown/core';
import { LATE_PRESS } from '../../games/contract.ts';
import type { Voided } from '../../games/referee-rules.ts';
import { MOST_DELAY, SLACK, type PageClock } from './page-clock.ts';

/** A command with the play time at which it counts, or at which it is declared void. */
export interface Claim {
  command: Command;
  at: number;
  fault?: Voided['reason'];
}

/** The referee's two clocks as a command arrives. */
interface Arrival {
  now: number;
  time: number;
}

/** In a game of reactions a press keeps its time exactly, or is void. */
export function judgeReaction({ command, at }: Claim, clock: PageClock, { now, time }: Arrival): Claim {
  const [lag, allowance] = [clock.lagOf(at, now), clock.allowanceAt(now)];
  const isPassed = at < time - LATE_PRESS;
  if (lag >= -SLACK && lag <= allowance && !isPassed) return { command, at };
  const isLate = lag >= -SLACK && (allowance === MOST_DELAY || clock.limitAt(now) === Infinity || lag <= allowance);
  return { command, at: Math.min(at, at + lag), fault: isLate ? 'late' : 'unexplained' };
}

/** In a game of turns it is moved to the nearest time that can be explained. */
export function placeMove({ command, at }: Claim, clock: PageClock, { now, time }: Arrival): Claim {
  const latest = at + clock.lagOf(at, now);
  return { command, at: Math.max(time, Math.ceil(clamp(at, latest - clock.allowanceAt(now), latest))) };
}
