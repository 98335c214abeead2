import type { Simulation } from '@sundown/core';
import type { Text } from '../messages/catalogue.ts';
import type { Options, ResultOf, Rules, Seat } from './contract.ts';
import type { Presentation } from './presentation.ts';

/**
 * Played in place of a game's own rules and presentation. It is no mode, so it has no records, runs, rooms or nights.
 * The shell finds it as the export `lesson` of `lesson/index.tsx`.
 */
export interface GameLesson<O extends Options = Options, Sim extends Simulation = Simulation> {
  title: Text;
  seats: readonly Seat[];
  /** Which of the setup's choices it is played with. */
  keptOptions: readonly string[];
  rules: Rules<O, Sim>;
  presentation: Presentation<O, Sim>;
  isSkipped(result: ResultOf<Sim>): boolean;
}
