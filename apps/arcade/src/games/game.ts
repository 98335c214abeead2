import type { Action, Simulation } from '@sundown/core';
import type { Catalogue, Text } from '../messages/catalogue.ts';
import type {
  Badge,
  EventOf,
  Feat,
  Measure,
  Options,
  OptionSpec,
  Played,
  ResultOf,
  Rules,
  Seat,
  Setup,
  SharedBoardSpec,
  Summary,
  Trace,
  Phrase,
} from './contract.ts';
import type { CustomTracks } from './custom-tracks.ts';
import type { RoomRules } from './room-rules.ts';
import type { SeatPickerSpec } from './seat-picker-spec.ts';

/** All that the shell knows of a game besides its presentation. It needs no DOM. The lobby loads it, so it stays light. */
export interface Game<O extends Options = Options, Sim extends Simulation = Simulation> {
  /** Its route, and its name in stored data. */
  id: string;
  title: Text;
  tagline: Text;
  /** Puts the phrases of its rules and its remarks into words. */
  messages: Pick<Catalogue, 'phrase'>;
  /** Where it stands in the lobby, from 1. */
  order: number;
  /** The colour behind its portrait in the lobby. */
  tint: string;
  /** Goes up whenever an old action log would give another result. Every earlier version stays playable. */
  rulesVersion: number;
  /** Whether a result was played on content that has changed since, such as a track. It can't be re-checked either. */
  isOutdated?(result: ResultOf<Sim>): boolean;
  /** The first is `mode`. */
  options: readonly OptionSpec<O>[];
  /** Who plays, by the setup's options: one person, unless given. */
  seats?(options: O): readonly Seat[];
  /** Without it, the setup shows the options that say who plays as plain rows. */
  seatPicker?: SeatPickerSpec<O>;
  /** The most seats that a run may give instead of those: `MOST_SEATS`, unless given. */
  mostSeats?(options: O): number;
  /** The most people that its setup seats at one screen, for its card in the lobby: one, unless given. */
  mostPeople?: number;
  /** Whether knowing the seed helps a player. If so, a game on a given seed sets no record. */
  seedSpoils?: boolean;
  /** The play time at which the count-in ends, if it has one. The shell shows it and sounds it. */
  countIn?: number;
  /** The play time by which the game has ended by itself under today's rules, whatever is pressed. No `seats` means the usual. */
  longest?(options: O, seats?: readonly Seat[]): number;
  /** Sentences for whoever checks a confirmed run, on what makes it hard to believe or to compare. */
  remarks?(played: Played<O, ResultOf<Sim>>): readonly Phrase[];
  /** The leaderboard that these options play for, if any. */
  board(options: O): Measure | undefined;
  /** Its setup offers the `lesson` of its folder. Only one game may have one. */
  hasLesson?: boolean;
  /** Lets players make tracks for it. */
  customTracks?: CustomTracks;
  sharedBoards?: readonly SharedBoardSpec[];
  /** Needed by a game with a board that is entered by a run. */
  loadTracer?(): Promise<(result: ResultOf<Sim>, actions: readonly Action[]) => Trace>;
  /**
   * The name of a measure's key, such as `Best lap · Red Canyon`. Undefined for a key that it no longer has. A key does not
   * hold the name of a player's track.
   */
  describeMeasure(key: string, trackName?: string): string | undefined;
  summarise(played: Played<O, ResultOf<Sim>>): Summary;
  /** A figure that an event gives a seat in mid-game. It is stored at once, as the game may never be finished. */
  featOf?(simulation: Sim, event: EventOf<Sim>, seat: number): Feat | undefined;
  badges?: readonly Badge[];
  loadRules(): Promise<Rules<O, Sim>>;
  /** A game without it is not played online. */
  loadRoomRules?(this: void): Promise<RoomRules<Sim>>;
}

const ONE_PERSON: readonly Seat[] = [{ character: 'sheriff' }];

/** The seats that were given, or else those of the options. */
export const seatsOf = (game: Game, { options, seats }: { options: Options; seats?: readonly Seat[] }) =>
  seats ?? game.seats?.(options) ?? ONE_PERSON;

const spell = (seats: readonly Seat[]) =>
  JSON.stringify(
    seats.map(({ character, computer, choices = {}, isOnline }) => [character, computer, choices, isOnline]),
  );

export const areSameSeats = (a: readonly Seat[], b: readonly Seat[]) => spell(a) === spell(b);

/** The indices of the seats that begin with a person in them. */
export const peopleIn = (seats: readonly Seat[]) => seats.flatMap(({ computer }, seat) => (computer ? [] : seat));

/** Undefined unless these options are for a player's track. */
export const customTrackOf = ({ customTracks }: Pick<Game, 'customTracks'>, { track }: Partial<Options>) =>
  track === undefined ? undefined : customTracks?.labelOf(track);

/** Must come before a game starts on a player's track. Refuses one that can't be raced. */
export async function openCustomTrack(game: Pick<Game, 'customTracks'>, options: Options) {
  if (customTrackOf(game, options)) (await game.customTracks!.load()).open(options.track);
}

/** A game with its rules. It is also what the core's `verify` and `recordRun` take. */
export type LoadedGame<O extends Options = Options, Sim extends Simulation = Simulation> = Game<O, Sim> &
  Omit<Rules<O, Sim>, 'start'> & {
    start(this: void, options: O, seed: number, given?: Partial<Pick<Setup, 'seats' | 'rulesVersion'>>): Sim;
  };

export async function withRules<O extends Options, Sim extends Simulation>(
  game: Game<O, Sim>,
): Promise<LoadedGame<O, Sim>> {
  const rules = await game.loadRules();
  return {
    ...game,
    ...rules,
    start: (options, seed, { seats, rulesVersion = game.rulesVersion } = {}) =>
      rules.start({ options, seed, seats: seatsOf(game, { options, seats }), rulesVersion }),
  };
}

/** A game as it was stored: with those seats, and under those rules. An unknown version gives today's. */
export function asStored(game: LoadedGame, { seats, rulesVersion: stored = Infinity }: Partial<Setup>): LoadedGame {
  const rulesVersion = stored >= 1 && stored < game.rulesVersion ? stored : game.rulesVersion;
  return { ...game, rulesVersion, start: (options, seed) => game.start(options, seed, { seats, rulesVersion }) };
}
