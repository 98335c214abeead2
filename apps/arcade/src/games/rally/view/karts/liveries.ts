import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { HatName } from '../../../../art/cast/hats.ts';
import type { Character } from '../../../contract.ts';
import type { RallySetup } from '../common/race-frame.ts';

/** The paint is also a driver's dot on the minimap and in the tables. */
interface Livery {
  paint: string;
  number: number;
  hat?: HatName;
}

const LIVERIES: Record<Character, Livery> = {
  sheriff: { paint: PALETTE.red, number: 7 },
  doc: { paint: '#4a86e8', number: 2 },
  ruby: { paint: PALETTE.teal, number: 1 },
  slim: { paint: PALETTE.violet, number: 4 },
  bull: { paint: PALETTE.orange, number: 8 },
  dolores: { paint: PALETTE.blossom, number: 3 },
  gus: { paint: '#7fb33c', number: 5 },
};

/** The seat of this device's owner wears what they chose in the store. */
export const liveryOf = ({ seats, own, outfit }: RallySetup, seat: number): Livery => ({
  ...LIVERIES[seats[seat].character],
  ...(seat === own && { paint: outfit.paint, hat: outfit.hat }),
});
