import type { Level } from '../../contract.ts';

export const SIZES = {
  easy: { pairs: 6, multiplier: 1 },
  normal: { pairs: 8, multiplier: 1.5 },
  hard: { pairs: 12, multiplier: 2 },
  expert: { pairs: 18, multiplier: 3 },
};

/** In milliseconds. */
export const parTime = (pairs: number) => 8000 * pairs;
/** About what perfect memory needs: 1.6 moves a pair. */
export const parMoves = (pairs: number) => Math.ceil((8 * pairs) / 5);

/** The play time at which a table closes, cleared or not: all that a run can hold. */
export const CLOSING_TIME = 2 * 60 * 60_000;

export const POINTS = {
  match: 100,
  streak: { each: 50, most: 200 },
  quick: { points: 50, lossPerSecond: 5 },
  miss: -10,
  peek: -50,
  /** For each second under or over par. */
  time: { under: 10, over: 2 },
  efficiencyPerPair: 50,
};

export type ScoreLine = 'match' | 'streak' | 'quick' | 'miss' | 'peek' | 'time' | 'efficiency' | 'size';

interface ModeRules {
  /** The lines that score, in the breakdown's order. A mode has a Peek only if it has that line. */
  lines: readonly ScoreLine[];
  /** Milliseconds for which a missed pair stays up, unless another card is picked. */
  missShows: number;
  /** Milliseconds for which its own cards can't be picked. In Relaxed that is only to forgive a double tap. */
  missLocks: number;
}

export const MODES: Record<'solo' | 'relaxed' | 'versus', ModeRules> = {
  solo: {
    lines: ['match', 'streak', 'quick', 'miss', 'peek', 'time', 'efficiency', 'size'],
    missShows: 900,
    missLocks: 900,
  },
  relaxed: { lines: ['match', 'streak', 'miss', 'peek', 'efficiency', 'size'], missShows: Infinity, missLocks: 300 },
  versus: { lines: [], missShows: 900, missLocks: 0 },
};

export const PEEK = { cards: 3, showsMs: 1600, chargeMs: 20_000, streakSpeed: 2 };

/** The share of the table's cards that each computer player can keep in mind: the ones that it saw last. */
export const MEMORY_SHARE: Record<Level, number> = { easy: 0.15, normal: 0.3, hard: 1 };

/** The least and most milliseconds that a computer takes over a card. The first is long enough for a missed pair to turn back. */
export const THINKING = { first: [1100, 1500], second: [600, 900] } as const;
