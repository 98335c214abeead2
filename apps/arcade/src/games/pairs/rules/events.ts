import type { Face } from './deck.ts';
import type { Line } from './numbers.ts';

/** What anyone at the table can see. Cards go by their place, and seats by their turn, both from 0. */
export type PairsEvent =
  | { type: 'flipped' | 'glimpsed'; place: number; face: Face }
  | { type: 'turned-back'; place: number }
  | { type: 'matched'; places: [number, number]; face: Face; seat: number; streak: number }
  | { type: 'missed'; places: [number, number] }
  | { type: 'scored'; line: Line; points: number }
  | { type: 'turn'; seat: number }
  | { type: 'peeked' | 'peek-ready' | 'cleared' | 'closed' };
