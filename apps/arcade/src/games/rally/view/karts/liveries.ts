import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { HatName } from '../../../../art/cast/hats.ts';
import { SEAT_COLOURS } from '../../../../ui/seat-badge.tsx';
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

/** Whether a seat is one of several people at this screen, who each go by their seat's number and colour. */
export const isSharing = ({ shown }: RallySetup, seat: number) => shown.length > 1 && shown.includes(seat);

/** The seat of this device's owner wears what they chose in the store. */
export function liveryOf(setup: RallySetup, seat: number): Livery {
  const { seats, shown, own, outfit } = setup;
  return {
    ...LIVERIES[seats[seat].character],
    ...(seat === own && { paint: outfit.paint, hat: outfit.hat }),
    ...(isSharing(setup, seat) && { paint: SEAT_COLOURS[seat] }),
    // Rivals too, or two karts might have the same number.
    ...(shown.length > 1 && { number: seat + 1 }),
  };
}
