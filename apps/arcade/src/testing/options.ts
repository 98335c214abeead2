import { completeOptions } from '../games/options.ts';

/** These choose only a road. They change no seat or control, and would multiply the rest sixteenfold. */
const ROADS = new Set(['track', 'cup', 'mirror']);

/** Every choice of options that a game offers, once each, on its first road. */
export const allOptions = (game) =>
  game.options
    .filter(({ key }) => !ROADS.has(key))
    .reduce(
      (all, { key, choices, appliesTo = () => true }) =>
        all.flatMap((some) => (appliesTo(some) ? choices.map(({ value }) => ({ ...some, [key]: value })) : [some])),
      [completeOptions(game, {})],
    );
