import type { Game } from './game.ts';
import { pairs } from './pairs/index.ts';

/** Every game, in the lobby's order. */
export const GAMES: readonly Game[] = [pairs];

export const findGame = (id: string) => GAMES.find((game) => game.id === id);
