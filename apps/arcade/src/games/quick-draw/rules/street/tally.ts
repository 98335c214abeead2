import { tallyOf } from '../base/base.ts';
import type { StreetTally } from '../base/result.ts';
import { ledgerOf, type Street } from './street.ts';

export function streetTally(street: Street): StreetTally {
  const { wave, perfectWaves } = street.flow;
  return { ...tallyOf(street, street.player), wave, perfectWaves, bestStreak: ledgerOf(street).bestStreak };
}
