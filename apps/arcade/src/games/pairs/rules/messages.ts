import type { Face } from './deck.ts';
import type { Line } from './numbers.ts';

/** The types of action. A pick's value is the card's place, from 0. Both count for the person whose turn it is. */
export const Act = { pick: 0, peek: 1 } as const;

/** What anyone at the table can see. Cards go by their place, and seats by their turn, both from 0. */
export type PairsEvent =
  | { type: 'flipped' | 'glimpsed'; place: number; face: Face }
  | { type: 'turned-back'; place: number }
  | { type: 'matched'; places: [number, number]; face: Face; seat: number; streak: number }
  | { type: 'missed'; places: [number, number] }
  | { type: 'scored'; line: Line; points: number }
  | { type: 'turn'; seat: number }
  | { type: 'peeked' | 'peek-ready' | 'cleared' };

export interface SeatResult {
  pairs: number;
  misses: number;
  /** Misses in which the first card's twin had already been shown. */
  avoidable: number;
  peeks: number;
  bestStreak: number;
}

export interface PairsResult {
  /** The sum of the breakdown. Versus has neither: its seats count pairs. */
  score: number;
  breakdown: { line: Line; points: number }[];
  moves: number;
  /** Milliseconds from the first flip to the last match. */
  time: number;
  seats: SeatResult[];
}
