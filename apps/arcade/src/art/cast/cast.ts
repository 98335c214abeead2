import { type HatName, HATS } from './hats.ts';
import type { CastMember } from './member.ts';
import { bull, dolores, gus, ruby, slim } from './outlaws.ts';
import { baker, doc, schoolmarm, sheriff } from './townsfolk.ts';

/** Spread one and change its colours, hat or face to make a similar character. */
export const CAST = { sheriff, ruby, slim, bull, dolores, gus, doc, baker, schoolmarm };

export type CastName = keyof typeof CAST;

/** In another hat, if one is given. */
export const wearing = (member: CastMember, hat: HatName | undefined): CastMember =>
  hat ? { ...member, hat: HATS[hat] } : member;

/** By seat, for a view's setup. The seat that is this device's `own` wears the hat from the store. */
export const castOf = ({
  seats,
  own,
  outfit,
}: {
  seats: readonly { character: CastName }[];
  own: number | undefined;
  outfit: { hat: HatName };
}) => seats.map(({ character }, seat) => wearing(CAST[character], seat === own ? outfit.hat : undefined));
