import type { MEMORY, MODES, SIZES } from './numbers.ts';

export type Sitter = 'person' | keyof typeof MEMORY;

export type PairsOptions = {
  mode: keyof typeof MODES;
  size: keyof typeof SIZES;
  seat1: Sitter;
  seat2: Sitter;
  seat3: Sitter | 'empty';
  seat4: Sitter | 'empty';
};

/** Who plays, in the order of their turns. */
export function sittersOf({ mode, seat1, seat2, seat3, seat4 }: PairsOptions): Sitter[] {
  return mode === 'versus' ? [seat1, seat2, seat3, seat4].filter((seat) => seat !== 'empty') : ['person'];
}
