import { completeOptions } from '../games/options.ts';

/** Every choice of options that a game offers. */
export const allOptions = (game) =>
  game.options
    .reduce(
      (all, { key, choices }) => all.flatMap((some) => choices.map(({ value }) => ({ ...some, [key]: value }))),
      [{}],
    )
    .map((options) => completeOptions(game, options));
