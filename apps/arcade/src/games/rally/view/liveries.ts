import { PALETTE } from '../../../art/palette.ts';
import type { Character } from '../rules/roster.ts';

/** Each driver's paint and number. The paint is also the dot on the minimap and in the tables. */
export const LIVERIES: Record<Character, { paint: string; number: number }> = {
  sheriff: { paint: PALETTE.red, number: 7 },
  doc: { paint: '#4a86e8', number: 2 },
  ruby: { paint: PALETTE.teal, number: 1 },
  slim: { paint: PALETTE.violet, number: 4 },
  bull: { paint: PALETTE.orange, number: 8 },
  dolores: { paint: PALETTE.blossom, number: 3 },
  gus: { paint: '#7fb33c', number: 5 },
};
