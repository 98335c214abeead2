import { CHARACTERS, LEVELS, type Level, type Measure, type Seat } from '../../contract.ts';
import type { MODES, SIZES } from './tuning.ts';

export const SEAT_KEYS = ['seat1', 'seat2', 'seat3', 'seat4', 'seat5', 'seat6'] as const;

/** The value by which a seat's option names each level of computer. */
export const COMPUTERS = { easy: 'greenhorn', normal: 'gambler', hard: 'cardsharp' } as const;

export type PairsOptions = {
  mode: keyof typeof MODES;
  size: keyof typeof SIZES;
  /** Who has the first turn in Versus. */
  opener: 'first' | 'drawn';
} & Record<(typeof SEAT_KEYS)[number], 'person' | 'empty' | (typeof COMPUTERS)[Level]>;

/** Who plays, in the order of their turns. A game saved when there were four seats lacks the last two options. */
export function seatsFor(options: PairsOptions): Seat[] {
  const choices = options.mode === 'versus' ? SEAT_KEYS.map((key) => options[key] ?? 'empty') : ['person'];
  return choices
    .filter((choice) => choice !== 'empty')
    .map((choice, seat) => ({
      character: CHARACTERS[seat],
      computer: LEVELS.find((level) => COMPUTERS[level] === choice),
    }));
}

export function boardOf({ mode, size }: PairsOptions): Measure | undefined {
  return mode === 'versus' ? undefined : { key: `${mode}/${size}`, wins: 'highest', unit: 'points' };
}
