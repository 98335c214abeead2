import type { CardBack } from './cards/card-backs.ts';
import type { HatName } from './cast/hats.ts';

/** What a player has chosen in the store. None of it reaches the rules. */
export interface Outfit {
  hat: HatName;
  paint: string;
  cardBack: CardBack;
}
