import { CHARACTERS } from '../games/contract.ts';

/** Seats for so many people, or for computers of a level. */
export const someSeats = (count, computer?) =>
  CHARACTERS.slice(0, count).map((character) => ({ character, ...(computer && { computer }) }));
