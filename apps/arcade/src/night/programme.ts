// Which games a night plays. All chance comes from its seed.
import { createRandom } from '@sundown/core';
import { completeOptions } from '../games/options.ts';
import { countPeople, type Fixture, type Night, type NightGame, type NightPlayer } from './night.ts';

/** About how long a game's card, its results and the standings take together. */
const SECONDS_BETWEEN = 30;

const BALLOT_SIZE = 3;

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const setupsFor = ({ night }: NightGame, players: readonly NightPlayer[]) =>
  night.setups({ people: countPeople(players), seats: players.length });

/** How many games these players get through in about so many minutes. */
export function lengthFor(minutes: number, games: readonly NightGame[], players: readonly NightPlayer[]): number {
  const seconds = mean(games.map((game) => mean(setupsFor(game, players).map((setup) => setup.seconds))));
  return Math.round((60 * minutes) / (seconds + SECONDS_BETWEEN));
}

/** The ways in which these players can play a game. */
export const fixturesOf = (game: NightGame, players: readonly NightPlayer[]): Fixture[] =>
  setupsFor(game, players).map(({ options }) => ({ game: game.id, options: completeOptions(game, options) }));

/** A stream of its own for each choice before each game, so that a reload chooses alike. */
export const randomFor = ({ seed, played }: Night, purpose: string) =>
  createRandom(seed, `${purpose} ${played.length}`);

/** A fixture of each game: those played least come first, and the one just played last. A game takes its setups in turn. */
function inOrderOfDue(night: Night, games: readonly NightGame[]): Fixture[] {
  const timesPlayed = ({ id }: NightGame) => night.played.filter(({ game }) => game === id).length;
  const wasLast = ({ id }: NightGame) => Number(night.played.at(-1)?.game === id);
  return randomFor(night, 'games')
    .shuffle(games)
    .sort((one, other) => wasLast(one) - wasLast(other) || timesPlayed(one) - timesPlayed(other))
    .map((game) => {
      const fixtures = createRandom(night.seed, game.id).shuffle(fixturesOf(game, night.players));
      return fixtures[timesPlayed(game) % fixtures.length];
    });
}

export const drawFixture = (night: Night, games: readonly NightGame[]) => inOrderOfDue(night, games)[0];

export const ballotOf = (night: Night, games: readonly NightGame[]) => inOrderOfDue(night, games).slice(0, BALLOT_SIZE);

/** Each vote is an index into the ballot, and so is the winner. A tie is drawn. */
export function countVotes(night: Night, votes: readonly number[]) {
  const counts = Array.from({ length: BALLOT_SIZE }, (_, index) => votes.filter((vote) => vote === index).length);
  const leaders = counts.flatMap((count, index) => (count === Math.max(...counts) ? index : []));
  return { winner: randomFor(night, 'tie').pick(leaders), isTie: leaders.length > 1 };
}
