import type { Game } from './game.ts';

/** Every game, in the lobby's order. */
export const GAMES: readonly Game[] = [];

export const findGame = (id: string) => GAMES.find((game) => game.id === id);
