import type { Phrase, Played } from '../contract.ts';
import type { PairsOptions } from './rules/options.ts';
import { PEEK } from './rules/tuning.ts';
import type { PairsResult, SeatResult } from './rules/result.ts';

/** Milliseconds a card, over a whole game. */
const LEAST_TIME_PER_CARD = 100;
const LEAST_CHANCE = 1 / 10_000;

/**
 * At most the chance of finding `unseen` pairs with so few misses. It errs on the player's side: every miss is taken
 * to give away two whole pairs.
 */
function chanceOf(unseen: number, misses: number): number {
  if (unseen <= 1) return 1;
  const guess = 1 / (2 * unseen - 1);
  return guess * chanceOf(unseen - 1, misses) + (misses > 0 ? (1 - guess) * chanceOf(unseen - 2, misses - 1) : 0);
}

/** A replay can't tell who pressed or what they knew, but it can tell when that is hard to believe. */
export function remarks({ result: { seats, moves, time, closed } }: Played<PairsOptions, PairsResult>): Phrase[] {
  if (closed) return [];
  const total = (key: keyof SeatResult) => seats.reduce((sum, seat) => sum + seat[key], 0);
  const isTooFast = time < (2 * moves - 1) * LEAST_TIME_PER_CARD;
  const isTooLucky = chanceOf(total('pairs') - PEEK.cards * total('peeks'), total('misses')) < LEAST_CHANCE;
  return [
    ...(isTooFast ? [{ id: 'remark.too-fast', values: { time } }] : []),
    ...(isTooLucky ? [{ id: 'remark.too-lucky' }] : []),
  ];
}
