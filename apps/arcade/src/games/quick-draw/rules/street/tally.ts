import type { StreetTally } from '../result.ts';
import type { Street } from './street.ts';

export function tally({ ledger, shots, wave, perfectWaves }: Street): StreetTally {
  return { score: ledger.total, shots, wave, perfectWaves, bestStreak: ledger.bestStreak };
}
