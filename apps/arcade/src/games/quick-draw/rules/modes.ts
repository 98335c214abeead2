import type { Hunt } from './bounty/hunt.ts';
import { POSTERS } from './bounty/posters.ts';
import type { Classic } from './classic.ts';
import type { Duel } from './duel/duel.ts';
import { RIVALS } from './duel/rivals.ts';
import type { ShowdownSimulation } from './simulate.ts';

export const MODE_NAMES = { classic: 'Classic', bounty: 'Bounty Hunt', duel: 'Duel' };

export type QuickDrawOptions = {
  mode: keyof typeof MODE_NAMES;
  /** A poster's id. */
  poster: string;
  /** How many people duel. One faces the ladder, from the rival with this id upwards. */
  players: '1' | '2' | '3' | '4';
  rival: string;
};

export type State = Classic | Hunt | Duel;
export type QuickDraw = ShowdownSimulation<State>;

function indexIn(list: readonly { id: string }[], option: string, id: string): number {
  const index = list.findIndex((item) => item.id === id);
  if (index < 0) throw new Error(`Quick Draw has no ${option} "${id}". Try ${list.map((item) => item.id).join(', ')}.`);
  return index;
}

export const posterOf = ({ poster }: QuickDrawOptions) => POSTERS[indexIn(POSTERS, 'poster', poster)];
export const firstRivalOf = ({ rival }: QuickDrawOptions) => indexIn(RIVALS, 'rival', rival);
