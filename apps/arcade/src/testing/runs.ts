import { createRandom, recordRun } from '@sundown/core';
import { GAMES } from '../games/index.ts';
import { withRules } from '../games/game.ts';
import { completeOptions } from '../games/options.ts';
import { driver } from './people.ts';
import { autoplay } from './play.ts';

const games = await Promise.all(GAMES.map(withRules));

/** A real run, played by the game's autopilot unless a `pilot` is given as for `autoplay`. */
export function runOf(id, asked = {}, seed = 7, player = 'Kid', pilot) {
  const game = games.find((known) => known.id === id);
  const options = completeOptions(game, asked);
  return { ...recordRun(game, options, seed, autoplay(game, options, seed, pilot)), player, speed: 100 };
}

/** A race by a test driver of this `kind`, who misses a glance now and then. No two `hands` drive alike. */
export function drivenRun(asked, { kind = 'drifter', hands = 1, seed = 7 } = {}) {
  return runOf('rally', asked, seed, 'Kid', (simulation) => {
    const random = createRandom(hands, 'hands');
    const drive = driver(kind)({ simulation, seat: 0, random });
    return (time) => (random.chance(0.3) ? [] : drive(time).map((command) => ({ ...command, at: time - 1 })));
  });
}

/** A time trial that a shared board takes. */
export const trialOf = (hands, kind = 'drifter', track = 'red-canyon') =>
  drivenRun({ mode: 'trial', track }, { kind, hands });

export const bytesOf = (text) => new TextEncoder().encode(text);
