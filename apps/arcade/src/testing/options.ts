import { completeOptions } from '../games/options.ts';

/** Every choice of options that a game offers, once each. */
export const allOptions = (game) =>
  game.options.reduce(
    (all, { key, choices, appliesTo = () => true }) =>
      all.flatMap((some) => (appliesTo(some) ? choices.map(({ value }) => ({ ...some, [key]: value })) : [some])),
    [completeOptions(game, {})],
  );
