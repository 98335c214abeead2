import type { Game } from './game.ts';
import { pairs } from './pairs/index.ts';
import { quickDraw } from './quick-draw/index.ts';
import { rally } from './rally/index.ts';

/** Every game, in the lobby's order. */
export const GAMES: readonly Game[] = [quickDraw, rally, pairs];

export const findGame = (id: string) => GAMES.find((game) => game.id === id);
