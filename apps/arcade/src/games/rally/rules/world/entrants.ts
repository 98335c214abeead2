import { type Character, MOST_SEATS, type Seat, type Setup } from '../../../contract.ts';
import { KART_KEYS, type KartKey, playersOf, type RallyOptions } from './options.ts';

/** A seat's driver and kart. No two seats have the same character, so it also tells whose row of a result this is. */
export interface Entrant {
  character: Character;
  vehicle: KartKey;
}

const USUAL_KARTS: Record<Character, KartKey> = {
  sheriff: 'mustang',
  doc: 'mustang',
  ruby: 'mustang',
  slim: 'jackrabbit',
  bull: 'bison',
  dolores: 'jackrabbit',
  gus: 'bison',
};

/** By seat. A seat that has not chosen a kart gets that of the options if it is a person's, or else its character's. */
export const entrantsOf = ({ options, seats }: Pick<Setup<RallyOptions>, 'options' | 'seats'>): Entrant[] =>
  seats.map(({ character, computer, choices }) => ({
    character,
    vehicle: KART_KEYS.find((key) => key === choices?.kart) ?? (computer ? USUAL_KARTS[character] : options.kart),
  }));

export const seatOf = (seats: readonly Seat[], entrant: Entrant) =>
  seats.findIndex(({ character }) => character === entrant.character);

export const isPerson = (seats: readonly Seat[], entrant: Entrant) => !seats[seatOf(seats, entrant)].computer;

export const mostSeats = ({ mode }: RallyOptions) => (mode === 'trial' ? 1 : MOST_SEATS);

const RIVALS = ['ruby', 'slim', 'bull', 'dolores', 'gus'] as const;
/** From the third on, people take the places of the last rivals. */
const PEOPLE = ['sheriff', 'doc', 'dolores', 'bull', 'slim', 'ruby'] as const;

/** The seats that the setup offers: its people first, then rivals until the grid is full. */
export function usualSeats(options: RallyOptions): Seat[] {
  const people = PEOPLE.slice(0, playersOf(options)).map((character, seat): Seat =>
    seat === 1 ? { character, choices: { kart: options.kart2 } } : { character },
  );
  const rivals = RIVALS.map((character) => ({ character, computer: options.level }));
  return [...people, ...rivals.slice(0, mostSeats(options) - people.length)];
}
