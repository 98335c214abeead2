import { check, endless, finite, nonNegative, positive, whole } from '../check.ts';
import { clamp } from '../math/scalar.ts';
import { createPlayClock } from '../time/play-clock.ts';
import { EPSILON } from '../time/precision.ts';
import { checkActions, checkCommand, DEFAULT_STEP, PAUSE, STALL, type Action, type Command } from './action.ts';
import type { Simulation } from './simulation.ts';

export interface SessionOptions {
  /** Milliseconds a step. The default of 8 is whole, so it never drifts, and finer than a frame at 120 Hz. */
  step?: number;
  /** The most that a gap between frames counts for. Past the default of 500 the game has simply waited. */
  maxGap?: number;
  /** The most that a command's time may lie before its step. An older stamp is moved up. No limit by default. */
  maxLate?: number;
  /** A log to play back. Each action is fed to the step that it names. */
  actions?: readonly Action[];
  /** How many steps the simulation has behind it, as after a restore. Earlier `actions` go straight into the log. */
  from?: number;
}

/** The fixed-step loop and its action log. Every `now` and `stamp` is real time, as from `performance.now()`. */
export interface Session<Event, Result = unknown> {
  /** Runs every step that is due, and returns their events. Play time starts at the first frame. */
  frame(now: number): Event[];
  /** Logs a command that happened at `stamp`, for the step that covers it. Does nothing after the end. */
  send(command: Command, stamp: number): void;
  /** Stops play time and logs a `PAUSE` whose value is `reason`. */
  pause(stamp: number, reason?: number): void;
  resume(stamp: number): void;
  /** Scales play time from the last frame on. Rules never see it. */
  setSpeed(speed: number): void;
  /** Runs on, without waiting, until `steps` have run in all or the game is over. Returns their events. */
  skipTo(steps: number): Event[];
  /** Drops all that is pending, such as the rest of a script, so that only live play follows. */
  takeOver(): void;
  /** The log so far. */
  readonly actions: readonly Action[];
  /** What was sent or scripted and awaits its step, in order. A save in mid-game needs these after the log. */
  readonly pending: readonly Action[];
  /** How many steps have run. */
  readonly steps: number;
  /** Play time at the last frame. */
  readonly time: number;
  /** How far the last frame lies into the next step, from 0 to 1: a view blends the last two steps by it. */
  readonly alpha: number;
  readonly paused: boolean;
  /** Milliseconds a step. */
  readonly step: number;
  /** The simulation's result, once the game is over. */
  readonly result: Result | undefined;
}

/** What a save takes from a session, a timeline or an authority. */
export type SessionLog = Pick<Session<unknown>, 'actions' | 'pending' | 'steps' | 'step'>;

const NO_ACTIONS: readonly Action[] = [];

type Waiting = Omit<Action, 'step'>;

/** A stall goes before the presses made during it, which share its time. */
const byTime = (first: Waiting, second: Waiting) =>
  first.at - second.at || Number(second.type === STALL) - Number(first.type === STALL);

export function checkSteps(steps: number) {
  check(steps === Infinity || Number.isInteger(steps), 'steps', 'a whole number or Infinity', steps);
}

export function createSession<Event, Result = unknown>(
  simulation: Simulation<Event, Result>,
  options: SessionOptions = {},
): Session<Event, Result> {
  return createLoop(simulation, options)[0];
}

/** A session, and a function that moves it to a step without running any, with `script` as all that is pending. */
export function createLoop<Event, Result>(
  simulation: Simulation<Event, Result>,
  options: SessionOptions,
): [Session<Event, Result>, (steps: number, script: readonly Action[]) => void] {
  const { step = DEFAULT_STEP, maxGap = 500, maxLate = Infinity, from = 0 } = options;
  let { actions: script = NO_ACTIONS } = options;
  checkActions(script, positive('step', step));
  endless('maxLate', maxLate);
  check(simulation.result() !== null, 'result()', 'undefined until the game is over', null);
  const clock = createPlayClock(positive('maxGap', maxGap));
  const log = script.filter((action) => action.step < from);
  /** Sorted once for a frame's commands, and read by an index, so that a flood of them stays cheap. */
  let waiting: Waiting[] = [];
  let isSorted = true;
  let taken = 0;
  let scripted = log.length;
  let steps = whole('from', from, 0);
  let speed = 1;
  let paused = false;
  clock.jumpTo(steps * step);

  const isOver = () => simulation.result() !== undefined;

  function send(command: Command, stamp: number) {
    const at = Math.round(Math.max(clock.timeAt(finite('stamp', stamp)), steps * step - maxLate));
    const action = { at, ...checkCommand(command) };
    if (isOver()) return;
    waiting.push(action);
    isSorted = false;
  }

  function tick(now: number) {
    if (clock.tick(now)) send({ player: 0, type: STALL, value: 0 }, now);
  }

  function takeActions(end: number): readonly Action[] {
    if (!isSorted) {
      waiting = waiting.slice(taken).sort(byTime);
      isSorted = true;
      taken = 0;
    }
    if (!(script[scripted]?.step <= steps || waiting[taken]?.at < end)) return NO_ACTIONS;
    const due: Action[] = [];
    const takenBefore = taken;
    while (script[scripted]?.step <= steps) due.push(script[scripted++]);
    while (waiting[taken]?.at < end) due.push({ step: steps, ...waiting[taken++] });
    // A script alone keeps its order, whatever its stamps.
    for (const action of taken > takenBefore ? due.sort(byTime) : due) log.push(action);
    return due;
  }

  function runTo(target: number): Event[] {
    const events: Event[] = [];
    while (steps < target && !isOver()) {
      const end = (steps + 1) * step;
      for (const event of simulation.step(takeActions(end), end)) events.push(event);
      steps++;
    }
    return events;
  }

  function setPending(actions: readonly Action[]) {
    script = actions;
    waiting = [];
    scripted = taken = 0;
  }

  function moveTo(target: number, actions: readonly Action[]) {
    steps = target;
    clock.jumpTo(steps * step);
    setPending(actions);
  }

  const session: Session<Event, Result> = {
    send,
    takeOver: () => setPending(NO_ACTIONS),
    frame(now) {
      tick(finite('now', now));
      return runTo(Math.floor((clock.now() + EPSILON) / step));
    },
    pause(stamp, reason = 0) {
      if (paused) return;
      whole('reason', reason);
      tick(finite('stamp', stamp));
      clock.setSpeed(0);
      paused = true;
      send({ player: 0, type: PAUSE, value: reason }, Number.MAX_VALUE);
    },
    resume(stamp) {
      if (!paused) return;
      tick(finite('stamp', stamp));
      clock.setSpeed(speed);
      paused = false;
    },
    setSpeed(value) {
      speed = nonNegative('speed', value);
      if (!paused) clock.setSpeed(value);
    },
    skipTo(target) {
      checkSteps(target);
      const events = runTo(target);
      if (steps * step > clock.now()) clock.jumpTo(steps * step);
      return events;
    },
    actions: log,
    step,
    get pending() {
      const sent = waiting
        .slice(taken)
        .map((action) => ({ step: Math.max(steps, Math.floor(action.at / step)), ...action }));
      return [...script.slice(scripted), ...sent].sort(
        (first, second) => first.step - second.step || byTime(first, second),
      );
    },
    get result() {
      return simulation.result();
    },
    get steps() {
      return steps;
    },
    get time() {
      return clock.now();
    },
    get alpha() {
      return clamp(clock.now() / step - steps, 0, 1);
    },
    get paused() {
      return paused;
    },
  };
  return [session, moveTo];
}
