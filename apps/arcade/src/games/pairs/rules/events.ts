import type { Face } from './deck.ts';
import type { ScoreLine } from './tuning.ts';

/** What anyone at the table can see. Cards go by their place, and seats by their index, both from 0. */
export type PairsEvent =
  | { type: 'flipped' | 'glimpsed'; place: number; face: Face }
  | { type: 'turned-back'; place: number }
  | { type: 'matched'; places: [number, number]; face: Face; seat: number; streak: number }
  | { type: 'missed'; places: [number, number] }
  | { type: 'scored'; line: ScoreLine; points: number }
  | { type: 'turn' | 'handed-over' | 'handed-back'; seat: number }
  | { type: 'peeked' | 'peek-ready' | 'cleared' | 'closed' };
