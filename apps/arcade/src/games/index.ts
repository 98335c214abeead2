import * as catalogue from './catalogue.ts';
import type { Game } from './game.ts';

/** Every game, in the lobby's order. */
export const GAMES: readonly Game[] = Object.values(catalogue).sort((one, other) => one.order - other.order);

/** The game that `#/track/<code>` is for. */
export const TRACK_GAME: Game = catalogue.rally;

export const findGame = (id: string) => GAMES.find((game) => game.id === id);
