import type { Options } from '../games/contract.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { completeOptions } from '../games/options.ts';
import { checksum } from './formats/checksum.ts';

const DAY = 86_400_000;

/**
 * The games of the daily challenge, each with the setups that it takes in turn. Players of different releases compare
 * their scores, and stored days are judged by this, so no row may be added, changed or removed.
 */
const SETUPS: Record<string, readonly Options[]> = {
  'quick-draw': [
    { mode: 'classic' },
    { mode: 'bounty', poster: 'bull' },
    { mode: 'bounty', poster: 'slim' },
    { mode: 'bounty', poster: 'ruby' },
    { mode: 'bounty', poster: 'gus' },
  ],
  rally: [
    { mode: 'race', track: 'red-canyon', kart: 'mustang', level: 'normal' },
    { mode: 'race', track: 'dune-flats', kart: 'jackrabbit', level: 'normal' },
    { mode: 'race', track: 'silver-mine', kart: 'bison', level: 'normal' },
    { mode: 'race', track: 'main-street', kart: 'mustang', level: 'normal' },
  ],
  pairs: [
    { mode: 'solo', size: 'normal' },
    { mode: 'solo', size: 'hard' },
    { mode: 'solo', size: 'easy' },
  ],
};

export const DAILY_GAMES: readonly Game[] = Object.keys(SETUPS).map((id) => findGame(id)!);

/** Days since 1970, of a date such as `2026-03-10`. */
export const dayNumber = (date: string) => Date.parse(date) / DAY;

/** The round of one of `DAILY_GAMES` for a date, the same for everyone. */
export function dailyRound(game: Game, date: string) {
  const setups = SETUPS[game.id];
  return {
    options: completeOptions(game, setups[dayNumber(date) % setups.length]),
    seed: checksum(`${date} ${game.id}`),
  };
}
