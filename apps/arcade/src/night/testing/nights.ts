import { CHARACTERS } from '../../games/contract.ts';
import { finishGame } from '../night.ts';

/** A player whose id is their character. */
export const playerAt = (index, more = {}) => ({
  id: CHARACTERS[index],
  seat: { character: CHARACTERS[index] },
  name: '',
  handicap: 0,
  ...more,
});

export const playersOf = (count) => Array.from({ length: count }, (_, index) => playerAt(index));

export const nightOf = (players, more = {}) => ({
  id: 'night',
  seed: 1,
  chooser: 'drawn',
  length: 5,
  players,
  absent: [],
  played: [],
  ...more,
});

/** A game whose result is its `places` and its figures, each a list by seat. */
export const standIn = (id, { seconds = 60, figures = {} } = {}) => ({
  id,
  options: [],
  night: {
    setups: () => [{ options: {}, seconds }],
    places: ({ places }) => places,
    figures: Object.entries(figures).map(([name, keep]) => ({
      id: name,
      keep,
      of: (result, seat) => result[name]?.[seat],
    })),
  },
});

export const afterGame = (night, result, game = standIn('game')) =>
  finishGame({ ...night, next: { game: game.id, options: {} } }, night.played.length, game.night, result);

/** The night after a game for each list of places. */
export const afterPlaces = (night, ...games) => games.reduce((soFar, places) => afterGame(soFar, { places }), night);
