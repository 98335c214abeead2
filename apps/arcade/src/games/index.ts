import * as catalogue from './catalogue.ts';
import type { Game } from './game.ts';

/** Every game, in the lobby's order. */
export const GAMES: readonly Game[] = Object.values(catalogue).sort((one, other) => one.order - other.order);

export const findGame = (id: string) => GAMES.find((game) => game.id === id);
