import { withRules } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { NightGame } from './night.ts';

/** The games that a night can play, with their rules. */
export async function loadNightGames(): Promise<NightGame[]> {
  const games = await Promise.all(GAMES.map((game) => withRules(game)));
  return games.filter((game): game is NightGame => game.night !== undefined);
}
