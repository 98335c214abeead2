// What a game's rules, its views and the shell all speak of.
import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import type { Achievement, Action, Command, Simulation } from '@sundown/core';
import type { Phrase, Text } from '../messages/catalogue.ts';

export type { Phrase };

/** Milliseconds in a step of every game's rules. */
export const STEP = 8;

/** How long a deadline waits, in milliseconds, for a press that was made in time but is delivered late. */
export const LATE_PRESS = 150;

/** The most that an action's time may lie before its step, in milliseconds. A page moves an older stamp up to this. */
export const LATEST_DELIVERY = 1000;

/** The value of a control that is fully pressed. A release is 0, and a stick or a trigger gives the numbers between. */
export const FULL_PRESS = 8;

/** How long a span of play time takes, in whole milliseconds, at a game speed in percent. */
export const inRealTime = (time: number, speed: number) => Math.round((time * 100) / speed);

/** What the setup chose, as it stands in the route: `{ mode: 'solo', size: 'normal' }`. */
export type Options = Readonly<Record<string, string>>;

export const CHARACTERS = ['sheriff', 'doc', 'ruby', 'slim', 'bull', 'dolores', 'gus'] as const;
export type Character = (typeof CHARACTERS)[number];

/** How well a computer plays. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const MOST_SEATS = 6;
export const MOST_GHOSTS = 3;

/** One place in a game. An action's `player` is the index of its seat. */
export interface Seat {
  /** No two seats have the same. */
  character: Character;
  /** Absent for a person. */
  computer?: Level;
  /** What this seat chose for itself, such as its kart. A game fills in what is missing or unknown. */
  choices?: Options;
  /** On a person's seat in an online room, where people share no screen and hear of each other late. */
  isOnline?: true;
}

/** The type of the action by which a computer takes a person's seat over (value 1), and gives it back (value 0). */
export const HAND_OVER = -10;

/** All that a game starts from. */
export interface Setup<O extends Options = Options> {
  options: O;
  seats: readonly Seat[];
  seed: number;
  /** A stored game keeps the rules that it was begun with. */
  rulesVersion: number;
}

/** A finished game, as one seat played it. */
export interface Played<O extends Options = Options, Result = object> extends Omit<Setup<O>, 'seed'> {
  result: Result;
  /** Undefined if no person played. */
  seat: number | undefined;
  /** The people's seats that had been handed over to the computer when it ended. */
  away?: readonly number[];
  /** The game speed, in percent. */
  speed: number;
}

interface Choice<O extends Options = Options> {
  value: string;
  label: Text;
  hint?: Text;
  /** What a description of the game says, if the label is unclear away from its row: `2 players`. */
  description?: Text;
  /** True if a description of the game leaves it out, as suits `None`. */
  goesUnsaid?: boolean;
  /** Whether it is possible beside the other options. One that isn't is hidden, and gives way to the last that is. */
  appliesTo?(options: O): boolean;
}

/** One row of the setup, and one key of the route's query. */
export interface OptionSpec<O extends Options = Options> {
  key: string;
  label: Text;
  choices: readonly Choice<O>[];
  /** For a value that is taken although it is none of the `choices`, such as the code of a player's track. */
  choiceFor?(value: string): Choice<O> | undefined;
  /** The first choice, unless given. */
  initial?: string;
  /** Whether the row matters beside the other options. One that doesn't is hidden and takes its initial value. */
  appliesTo?(options: O): boolean;
}

/** A figure that a player can hold a record in. */
export interface Measure {
  /** Unique within the game: `solo/normal`, `lap/red-canyon`. */
  key: string;
  wins: 'highest' | 'lowest';
  unit: 'points' | 'time' | 'milliseconds';
}

/** A board that a server keeps for all its players. It ranks by the measure of its options. */
export interface SharedBoardSpec {
  /** Unique within the game, and the same in every release: `trial/red-canyon`. */
  key: string;
  /** Those that a game must have to count. */
  options: Options;
  /** By sending a run, or by a game that the server referees, where knowing the seed would help. */
  enteredBy: 'run' | 'rankedGame';
  /** Of what it is played on, such as a track. A new one begins a new board. */
  revision?: number;
}

/** What a finished game did, whatever its name, seed and idle actions. A server knows a copy by it. */
export interface Trace {
  /** Equal for the same drive, and for no other. */
  path: string;
  /** In order. A copy with a few changes keeps long stretches of them, and nobody else's drive has those. */
  moves: readonly string[];
}

/** A figure that may be a record, such as a lap or the fastest draw. */
export interface Feat {
  measure: Measure;
  value: number;
}

/** What the profile keeps of a finished game. */
export interface Summary {
  /** The figure for the game's board. Undefined if the game earned none, such as a race left unfinished. */
  score?: number;
  feats?: readonly Feat[];
  /** A few whole numbers for trends and badges: `{ median: 312, waves: 7 }`. */
  stats: Readonly<Record<string, number>>;
  /** True if no person played it to the end, so that the time it ran on for earns nothing. */
  isGivenUp?: boolean;
}

/** Its goals name a game's `score`, a stat of its summary, or `total.` and a stat or `games` summed over all games. */
export interface Badge extends Achievement {
  name: Text;
  /** What earns it. */
  goal: Text;
  emblem: EmblemName;
  /** The options that a game must have to count. */
  when?: Options;
}

/** One way to play a game in a games night. */
interface NightSetup {
  /** The rest take their initial values. The night gives the seats itself. */
  options: Options;
  /** About how long it is played for. */
  seconds: number;
}

/** A figure that can earn an award at the end of a games night. */
export interface NightFigure<Result = object> {
  /** The game's messages have `award.<id>`, a title, and `award.<id>.text`, which is given the `value`. */
  id: string;
  /** How a night's games combine. The highest `total` wins. */
  keep: 'highest' | 'lowest' | 'total';
  /** Undefined if the seat has none, such as a fastest draw without a shot. */
  of(result: Result, seat: number): number | undefined;
}

/** Each one's place, from 1. `compare` is below 0 if the first did better, as for `sort`. Equals share a place: 1, 1, 3. */
export const placesOf = <Entrant>(entrants: readonly Entrant[], compare: (one: Entrant, other: Entrant) => number) =>
  entrants.map((own) => 1 + entrants.filter((other) => compare(other, own) < 0).length);

/** What a game gives a games night. */
export interface NightRules<Result = object> {
  /** `people` of the `seats` share one screen. */
  setups(counts: { people: number; seats: number }): readonly NightSetup[];
  /** In seat order, from 1. Equals share a place. */
  places(result: Result, seats: readonly Seat[]): readonly number[];
  figures: readonly NightFigure<Result>[];
}

export interface Rules<O extends Options = Options, Sim extends Simulation = Simulation> {
  start(this: void, setup: Setup<O>): Sim;
  /** Plays every person's seat in attract mode. It is asked before each step, with the time at which that step ends. */
  autopilot(simulation: Sim, seed: number): (time: number) => readonly (Command & Pick<Action, 'at'>)[];
  /** How far the game has got, for the setup's Continue: `Race 2 of 4, lap 1`. It gives nothing hidden away. */
  progress?(simulation: Sim): Phrase;
  /** True once no person has anything left to do, so that the rules can run on to the result alone. */
  isDecided?(simulation: Sim): boolean;
  /** The commands that leave the game decided, whatever its state. Needed by a game that offers records in mid-game. */
  giveUp?(simulation: Sim): readonly Command[];
  /** What a restart would throw away besides the round in view, for the question that is asked first: `2 finished races`. */
  restartCost?(simulation: Sim): Phrase | undefined;
  /** After a replay: what in its log no page could have sent, as a sentence. Given a seat, only what that seat sent. */
  audit?(simulation: Sim, seat?: number): Phrase | undefined;
  /** A game without it is not played in a games night. */
  night?: NightRules<ResultOf<Sim>>;
}

export type ResultOf<Sim extends Simulation> = NonNullable<ReturnType<Sim['result']>>;
export type EventOf<Sim extends Simulation> = ReturnType<Sim['step']>[number];
