import { lineUp } from '../../common/line-up.ts';
import type { Level, Options } from '../../contract.ts';
import type { Hunt } from './bounty/hunt.ts';
import { POSTERS } from './bounty/posters.ts';
import type { Duel } from './duel/duel.ts';
import { RIVALS } from './duel/rivals.ts';
import type { ModeSimulation } from './simulate.ts';
import type { Classic } from './start-classic.ts';

export const MODES = ['classic', 'bounty', 'duel', 'tricks'] as const;

export type QuickDrawOptions = {
  mode: (typeof MODES)[number];
  /** A poster's id. */
  poster: string;
  /** How many people duel. One faces the ladder, from the rival with this id upwards. */
  players: string;
  rival: string;
  /** How many computers join the people, and how well they play. The first release stored neither. */
  computers?: string;
  level?: Level;
};

export type State = Classic | Hunt | Duel;
export type QuickDraw = ModeSimulation<State>;

function indexIn(list: readonly { id: string }[], option: string, id: string): number {
  const index = list.findIndex((item) => item.id === id);
  if (index < 0) throw new Error(`Quick Draw has no ${option} "${id}". Try ${list.map((item) => item.id).join(', ')}.`);
  return index;
}

export const posterOf = ({ poster }: QuickDrawOptions) => POSTERS[indexIn(POSTERS, 'poster', poster)];
export const firstRivalOf = ({ rival }: QuickDrawOptions) => indexIn(RIVALS, 'rival', rival);

/** Both duels run on the same state, whose `mode` is `duel`. */
export const isDuel = ({ mode }: Options) => mode === 'duel' || mode === 'tricks';

/** One person alone climbs the ladder, unless computers join their Trick Duel. */
export const isLadder = ({ mode, players, computers }: Options) =>
  players === '1' && (mode === 'duel' || (mode === 'tricks' && computers === '0'));

export const seatsFor = (options: QuickDrawOptions) => lineUp(isDuel(options) ? options : { players: '1' });
