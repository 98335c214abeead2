import type { ToolEvent } from '../world/tool.ts';

/** What the race board keeps of each racer. Times count from the racer's start; flags are 0 or 1. */
export interface Racer {
  nickname: string;
  /** Empty if none was given. */
  vehicle: string;
  started: number;
  finished: number;
  retired: number;
  /** The board's time at the racer's start, counted from when the board was made or reset. */
  startTime: number;
  /** The race time: 0 before the start, and the result after the finish. */
  time: number;
  /** The lap being driven, from 1. It stays on the last after the finish. */
  lap: number;
  /** The race time at which that lap began, and the time on it so far. */
  lapStart: number;
  lapTime: number;
  /** 0 until a lap is complete. */
  bestLap: number;
  /** The index of the checkpoint that counts next. */
  next: number;
  /** Checkpoints passed, over all laps. */
  passed: number;
  /** The distance to the next checkpoint. */
  distance: number;
  /** From 1. Racers with equal results share one. */
  place: number;
  /** The race time at each checkpoint passed, in whole milliseconds. */
  splits: readonly number[];
  /** The race time at each lap's end, in whole milliseconds. */
  lapEnds: readonly number[];
  /** Where the racer was at the last update, or at the finish. */
  x: number;
  y: number;
  z: number;
}

export const BLANK_RACER: Racer = {
  nickname: '',
  vehicle: '',
  started: 0,
  finished: 0,
  retired: 0,
  startTime: 0,
  time: 0,
  lap: 0,
  lapStart: 0,
  lapTime: 0,
  bestLap: 0,
  next: 0,
  passed: 0,
  distance: 0,
  place: 0,
  splits: [],
  lapEnds: [],
  x: 0,
  y: 0,
  z: 0,
};

/** `time` is the race time in whole milliseconds. The last crossing gives all three, in this order. */
export type RaceEvent =
  | (ToolEvent<'checkpoint'> & { time: number; checkpoint: number })
  | (ToolEvent<'lap'> & { time: number; lap: number; lapTime: number })
  | (ToolEvent<'finish'> & { time: number });

export interface RaceResult {
  entity: number;
  place: number;
  nickname: string;
  /** Missing for a racer who retired. */
  time?: number;
  vehicle?: string;
}
