import type { Random } from '@sundown/core';

/** Each is an emblem's name. The order is part of the rules: the deal draws from it. */
export const FACES = [
  'horseshoe',
  'star',
  'cactus',
  'boot',
  'hat',
  'skull',
  'dynamite',
  'wheel',
  'revolver',
  'lantern',
  'guitar',
  'locomotive',
  'rattlesnake',
  'stallion',
  'moneybag',
  'pickaxe',
  'campfire',
  'key',
] as const;

export type Face = (typeof FACES)[number];

/** Two each of some of the faces, in the order in which they lie on the table. */
export function shuffleDeck(pairs: number, random: Random): Face[] {
  const faces = random.shuffle(FACES).slice(0, pairs);
  return random.shuffle([...faces, ...faces]);
}
