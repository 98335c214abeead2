import { createRandom, recordRun } from '@sundown/core';
import { CHARACTERS, HAND_OVER, LEVELS, MOST_SEATS, STEP } from '../games/contract.ts';
import { asStored, peopleIn, seatsOf, withRules } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { completeOptions } from '../games/options.ts';
import { autoplay } from './play.ts';

const SEED = 7;

/** People and computers by turns, with a computer first, and not the usual characters. */
const mixedSeats = (count) =>
  CHARACTERS.toReversed()
    .slice(0, count)
    .map((character, seat) => (seat % 2 ? { character } : { character, computer: LEVELS[seat / 2] }));

const LOADED = await Promise.all(GAMES.map(withRules));

/** Options besides the mode that change how a game runs. Rally's cups are long, so only the full run has these two. */
const VARIANTS = [
  'rally?players=5',
  ...(process.env.FULL ? ['rally?mode=cup&players=4', 'rally?mode=cup&players=6'] : []),
];

function variantOf(name) {
  const [id, query] = name.split('?');
  const game = LOADED.find((loaded) => loaded.id === id);
  return { name, game, options: completeOptions(game, Object.fromEntries(new URLSearchParams(query))) };
}

/** Each mode of each game as its setup seats it, and with all the seats that it can have. */
const PLAIN = LOADED.flatMap((game) =>
  game.options[0].choices.flatMap(({ value: mode }) => {
    const options = completeOptions(game, { mode });
    const most = game.mostSeats?.(options) ?? MOST_SEATS;
    const usual = { name: `${game.id} ${mode}`, game, options };
    return most > 1 ? [usual, { ...usual, name: `${usual.name} for ${most}`, seats: mixedSeats(most) }] : [usual];
  }),
);

export const MODES = [...PLAIN, ...VARIANTS.map(variantOf)];

/** A whole game by the autopilot, in which a computer takes one person's seat for a few seconds now and then. */
export function runWithHandOvers({ game, options, seats }) {
  const seated = asStored(game, { seats });
  const player = peopleIn(seatsOf(game, { options, seats })).at(-1);
  const random = createRandom(SEED, 'hand-overs');
  let [value, due] = [0, 20 * STEP];
  const played = autoplay(seated, options, SEED, (simulation) => {
    const decide = game.autopilot(simulation, SEED);
    return (time) => {
      due ||= time + STEP * random.int(100, 900);
      if (time < due) return decide(time);
      [value, due] = [1 - value, 0];
      return [...decide(time), { player, type: HAND_OVER, value, at: time - 1 }];
    };
  });
  return { ...recordRun(seated, options, SEED, played), player: 'Kid', speed: 100, ...(seats && { seats }) };
}
