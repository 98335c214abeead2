import { inRealTime } from '../../../contract.ts';
import type { Trick } from '../duel/tricks.ts';
import type { Fault } from './events.ts';

/** Real milliseconds. Nobody sees and presses faster. */
export const FASTEST_HUMAN = 100;

export const isGuess = (reaction: number, speed: number) => inRealTime(reaction, speed) < FASTEST_HUMAN;

/** One mark in the plot of a game. */
export type Shot =
  /** `stalled` if a slow frame held up the cue or the press, or came between them. */
  { outcome: 'hit'; reaction: number; stalled: boolean } | { outcome: Fault };

/** What one seat has done. */
export interface Tally {
  score: number;
  /** In order. */
  shots: Shot[];
}

interface Common {
  /** Only there if the mode's time limit ended the game. */
  outOfTime?: true;
}

export interface StreetTally extends Common, Tally {
  /** The last one begun. */
  wave: number;
  perfectWaves: number;
  bestStreak: number;
}

interface ClassicResult extends StreetTally {
  mode: 'classic';
}

export interface BountyResult extends StreetTally {
  mode: 'bounty';
  /** What the three stars are given for. None is, unless the boss is brought in. */
  feats: { boss: boolean; bonus: boolean; unharmed: boolean };
  stars: number;
  bottles: number;
  tumblers: number;
}

export interface DuelRound {
  /** By seat: the reaction, or in a timing trick the time after its moment; null for a seat that never fired. */
  times: (number | 'falseStart' | null)[];
  /** Null if the round is replayed. */
  winner: number | null;
  /** The rival's rung on the ladder, or null among several seats. */
  rival: number | null;
  /** Only in a Trick Duel. */
  trick?: Trick;
}

interface DuelOutcome extends Common {
  mode: 'duel';
  rounds: DuelRound[];
  /** By seat, in the last match. */
  wins: number[];
  /** Of the last match. Null if it ended level, everyone walked away, or the time ran out. */
  winner: number | null;
  rivalsBeaten: number;
}

/** Rules version 1 has only the first seat's tally. */
export type DuelResult = DuelOutcome & ({ seats: Tally[] } | Tally);

export type Result = ClassicResult | BountyResult | DuelResult;

/** A seat's tally, in a result of any rules version. */
export function tallyIn(result: Result, seat = 0): Tally {
  if ('seats' in result) return result.seats[seat];
  return seat === 0 ? result : { score: 0, shots: [] };
}

/** Whole milliseconds of play time. Each is undefined when no shot counts towards it. */
export function reactionFigures(
  shots: readonly Shot[],
  speed: number,
): { fastest?: number; median?: number; spread?: number } {
  const hits = shots.filter((shot) => shot.outcome === 'hit').sort((first, second) => first.reaction - second.reaction);
  if (hits.length === 0) return {};
  const times = hits.map(({ reaction }) => reaction);
  const average = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const mean = average(times);
  const middle = (times.length - 1) / 2;
  return {
    fastest: hits.find(({ reaction, stalled }) => !isGuess(reaction, speed) && !stalled)?.reaction,
    median: Math.round(average([times[Math.floor(middle)], times[Math.ceil(middle)]])),
    // The standard deviation.
    spread: Math.round(Math.sqrt(average(times.map((time) => (time - mean) * (time - mean))))),
  };
}

/** How soon after zero a seat fired in its best countdown, if it ever did. */
export function bestCountdown({ rounds }: DuelResult, seat: number): number | undefined {
  const times = rounds.map(({ trick, times }) => trick === 'countdown' && times[seat]);
  const fair = times.filter((time) => typeof time === 'number');
  return fair.length > 0 ? Math.min(...fair) : undefined;
}

/** Whether one of these seats has cause to celebrate. Classic always ends in defeat. */
export function isVictory(result: Result, seats: readonly number[]): boolean {
  if (result.mode !== 'duel') return result.mode === 'bounty' && result.feats.boss;
  return result.winner !== null && seats.includes(result.winner);
}
