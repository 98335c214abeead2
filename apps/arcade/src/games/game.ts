import type { Simulation } from '@sundown/core';
import type { Presentation } from './presentation.ts';
import type { Badge, Measure, Options, OptionSpec, ResultOf, Rules, Summary } from './contract.ts';

/** All that the shell knows of a game. The lobby loads it, so it stays light. Everything but `load` runs without a DOM. */
export interface Game<O extends Options = Options, Sim extends Simulation = Simulation> {
  /** Its route, and its name in stored data. */
  id: string;
  title: string;
  tagline: string;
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
  /** Whether knowing the seed helps a player. If so, a game on a given seed sets no record. */
  seedSpoils: boolean;
  /** The play time at which the count-in ends; 0 for none. The shell shows it and sounds it. */
  countIn(options: O): number;
  /** The play time by which the game has ended by itself under today's rules, whatever is pressed. */
  longest?(options: O): number;
  /** Sentences for whoever checks a confirmed run, on what makes it hard to believe or to compare. */
  remarks?(result: ResultOf<Sim>, rulesVersion: number, speed: number): readonly string[];
  /** The leaderboard that these options play for, if any. */
  board(options: O): Measure | undefined;
  /** `speed` is the game speed in percent. */
  summarise(options: O, result: ResultOf<Sim>, speed: number): Summary;
  badges?: readonly Badge[];
  /** The options that the daily challenge takes in turn. */
  dailies?: readonly Options[];
  loadRules(): Promise<Rules<O, Sim>>;
  load(): Promise<Presentation<O, Sim>>;
}

export const withRules = async <O extends Options, Sim extends Simulation>(game: Game<O, Sim>) => ({
  ...game,
  ...(await game.loadRules()),
});

/** A game under the rules of an earlier release. A version that never was leaves it as it is. */
export function atVersion<Loaded extends Game & Rules>(game: Loaded, rulesVersion: number): Loaded {
  if (rulesVersion < 1 || rulesVersion >= game.rulesVersion) return game;
  return { ...game, rulesVersion, start: (options, seed) => game.start(options, seed, rulesVersion) };
}
