import { recordRun } from '@sundown/core';
import { GAMES } from '../games/index.ts';
import { withRules } from '../games/game.ts';
import { completeOptions } from '../games/options.ts';
import { autoplay } from './play.ts';

const games = await Promise.all(GAMES.map(withRules));

/** A real run, played by the game's autopilot. */
export function runOf(id, asked = {}, seed = 7, player = 'Kid') {
  const game = games.find((known) => known.id === id);
  const options = completeOptions(game, asked);
  return { ...recordRun(game, options, seed, autoplay(game, options, seed)), player, speed: 100 };
}

export const bytesOf = (text) => new TextEncoder().encode(text);
