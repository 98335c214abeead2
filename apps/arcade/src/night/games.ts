import { withRules } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { nightGamesAmong, type NightGame } from './night.ts';

/** The games that a night can play, with their rules. */
export async function loadNightGames(): Promise<NightGame[]> {
  return nightGamesAmong(await Promise.all(GAMES.map((game) => withRules(game))));
}
