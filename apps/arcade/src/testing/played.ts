import { playedIn } from '../runs/run.ts';

/** A result as `summarise` and `remarks` take it. `more` may give `seats`, `seat`, `speed` or `rulesVersion`. */
export const played = (game, options, result, more = {}) =>
  playedIn(game, { options, result, actions: [], speed: 100, rulesVersion: game.rulesVersion, ...more });
