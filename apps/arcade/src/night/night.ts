// A games night as plain data. It needs no DOM, and every change gives a new night.
import type { NightRules, Options, Seat } from '../games/contract.ts';
import type { LoadedGame } from '../games/game.ts';

/** About how many minutes a night can last. */
export const LENGTHS = [10, 20, 40] as const;

/** How the next game is chosen. */
export const CHOOSERS = ['drawn', 'voted', 'picked'] as const;

/** The points that a player can be given on top, in each game. */
export const HANDICAPS = [0, 1, 2] as const;

export const FEWEST_PLAYERS = 2;

/** Computers fill up to this many seats for somebody alone. */
export const USUAL_SEATS = 4;

export type NightGame = LoadedGame & { night: NightRules };

export const nightGamesAmong = (games: readonly LoadedGame[]) =>
  games.filter((game): game is NightGame => game.night !== undefined);

export interface NightPlayer {
  id: string;
  seat: Seat;
  /** Empty for one who goes by their character's name. */
  name: string;
  handicap: (typeof HANDICAPS)[number];
}

/** A game, and how it is set up. */
export interface Fixture {
  game: string;
  options: Options;
}

/** How one player did in one game. */
interface Finish {
  player: string;
  place: number;
  handicap: number;
  /** By the id of the game's `NightFigure`. */
  figures: Readonly<Record<string, number>>;
}

interface PlayedGame extends Fixture {
  finishes: readonly Finish[];
}

export interface Night {
  id: string;
  seed: number;
  chooser: (typeof CHOOSERS)[number];
  /** How many games it has. The last counts double. */
  length: number;
  /** In seat order. */
  players: readonly NightPlayer[];
  /** Those who have played and left, and may come back. */
  absent: readonly NightPlayer[];
  played: readonly PlayedGame[];
  /** The game that has been chosen, until it is over. */
  next?: Fixture;
  /** True if it was ended before its last game. */
  isCutShort?: boolean;
}

export const countPeople = (players: readonly NightPlayer[]) => players.filter(({ seat }) => !seat.computer).length;

export const isOver = ({ played, length, isCutShort }: Night) => isCutShort === true || played.length >= length;

export const countsDouble = ({ length }: Night, index: number) => index === length - 1;

export const hasPlayed = ({ played }: Night, id: string) =>
  played.some(({ finishes }) => finishes.some(({ player }) => player === id));

/** Nobody wins a game in which all are level. */
export function winnerIdsOf({ finishes }: PlayedGame): string[] {
  const first = finishes.filter(({ place }) => place === 1);
  return first.length < finishes.length ? first.map(({ player }) => player) : [];
}

/** Enters the result of the night's game number `index`, from 0. A second tab's report of the same game changes nothing. */
export function finishGame(night: Night, index: number, rules: NightRules, result: object): Night {
  const { next, played, players } = night;
  if (!next || index !== played.length || isOver(night)) return night;
  const places = rules.places(
    result,
    players.map(({ seat }) => seat),
  );
  const finishes = players.map(({ id, handicap }, seat): Finish => {
    const figures = rules.figures.flatMap((figure) => {
      const value = figure.of(result, seat);
      return value === undefined || !Number.isFinite(value) ? [] : [[figure.id, value] as const];
    });
    return { player: id, place: places[seat], handicap, figures: Object.fromEntries(figures) };
  });
  return { ...night, next: undefined, played: [...played, { ...next, finishes }] };
}

/**
 * Seats these players for the games to come. Somebody new who takes the character of one who has left is taken to be them,
 * back again, so nobody loses their points by leaving.
 */
export function seatPlayers(night: Night, seated: readonly NightPlayer[]): Night {
  const known = [...night.players, ...night.absent].filter(({ id }) => hasPlayed(night, id));
  const gone = known.filter(({ id }) => !seated.some((player) => player.id === id));
  const players = seated.map((player) => {
    const isSame = ({ seat }: NightPlayer) =>
      seat.character === player.seat.character && !seat.computer === !player.seat.computer;
    const before = hasPlayed(night, player.id) ? undefined : gone.find(isSame);
    return before ? { ...player, id: before.id, name: player.name || before.name } : player;
  });
  return { ...night, players, absent: gone.filter(({ id }) => !players.some((player) => player.id === id)) };
}
