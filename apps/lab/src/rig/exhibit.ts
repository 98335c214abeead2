import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import type { Setting } from '../picture/backdrop.ts';
import type { Pen } from '../picture/pen.ts';
import type { Journal, Report } from './journal.ts';

/** What a command is told: the time at which its code gets to see it, and the value of its control. */
export interface Input {
  now: number;
  value: number;
}

/** The code under test. Its other methods are its commands. */
export interface Model<State = unknown> {
  update(dt: number): void;
  read(): State;
}

/** A button. With `release` it is one to hold. */
export interface Control {
  label: string;
  command: string;
  release?: string;
  value?: number;
}

export type Order = readonly [at: number, command: string, value?: number];

export interface Frame<State = unknown> {
  now: number;
  state: State;
}

/** All that one lane knows at its latest frame. */
export interface Sight<State = unknown> extends Frame<State> {
  journal: Journal;
  /** The frames of the last few seconds, oldest first. */
  history: readonly Frame<State>[];
  /** The time since the latest journal entry with one of these names: Infinity if there is none. */
  since: (...names: string[]) => number;
}

export interface Exhibit<State = unknown> {
  /** Its folder, and its anchor on the page. */
  id: string;
  title: string;
  emblem: EmblemName;
  /** The core's exports that it shows. */
  api: string;
  /** What is going on in the picture. */
  story: string;
  exact: { create: (report: Report) => Model<State>; note: string };
  naive: { create: (report: Report) => Model<State>; note: string };
  controls: readonly Control[];
  /** Plays in a loop until the visitor takes over. The exhibit opens at the time `still`, with results to show. */
  demo: { orders: readonly Order[]; length: number; still: number };
  /** What the number beside each picture is. */
  measure: string;
  reading(sight: Sight<State>): string;
  setting: Setting;
  draw(pen: Pen, sight: Sight<State>): void;
}

/** An exhibit whose state is what its exact code reads out. */
export type ExhibitOf<Create extends (report: Report) => Model> = Exhibit<ReturnType<ReturnType<Create>['read']>>;
