import { nonNegative, whole } from '../check.ts';
import { clamp } from '../math/scalar.ts';
import { firstFrom, type Action } from './action.ts';
import { createKeyframes, type Keyframe } from './keyframes.ts';
import { checkSteps, createLoop, type Session, type SessionOptions } from './session.ts';
import { snapshotsOf, type Simulation } from './simulation.ts';

export interface TimelineOptions extends SessionOptions {
  /** How many steps the `actions` record; later ones are pending. By default `from`, or else all that they cover. */
  steps?: number;
  /** The most keyframes to hold: 512 by default. A seek runs at most 2 × `length` / `keyframes` steps, or 32. */
  keyframes?: number;
}

/**
 * A session that can go back. Before its `length` it replays what was recorded, and logs no pause or stall of its own.
 * There, `send` and `takeOver` drop the rest of the recording, and play goes on live.
 */
export interface Timeline<Event, Result = unknown> extends Session<Event, Result> {
  /** Goes to the moment when `steps` had run, or to the nearer end of the recording. It gives no events. */
  seek(steps: number): void;
  /** Goes back by `time` ms, to the nearest step, and drops what followed, so that play goes on live from there. */
  rewind(time: number): void;
  /** Lays keyframes over up to `steps` more of the recording, and comes back. Returns the share that has them. */
  scan(steps: number): number;
  /** How many steps are recorded. */
  readonly length: number;
}

export function createTimeline<Event, Result = unknown>(
  simulation: Simulation<Event, Result>,
  options: TimelineOptions = {},
): Timeline<Event, Result> {
  const snapshots = snapshotsOf(simulation);
  const [session, moveTo] = createLoop({ step: record, result: () => simulation.result() }, options);
  const { from = 0, actions = [], keyframes: most = 512 } = options;
  const keyframes = createKeyframes(snapshots, from, whole('keyframes', most, 2));
  let length = whole('steps', options.steps ?? options.from ?? (actions.at(-1)?.step ?? -1) + 1, from);
  const log = actions.slice(0, firstFrom(actions, length));
  /** What is pending at the end of the recording, kept while the timeline is elsewhere. */
  let pendingAtEnd: readonly Action[] = actions.slice(log.length);
  /** Where the last scan stopped, which may be between keyframes. */
  let scanned = keyframes.before(from);
  moveTo(from, pendingAtEnd);

  const isReplaying = () => session.steps < length;

  function play(steps: number) {
    const due = log.slice(firstFrom(log, steps), firstFrom(log, steps + 1));
    const events = simulation.step(due, (steps + 1) * session.step);
    keyframes.offer(steps + 1);
    return events;
  }

  function record(live: readonly Action[]): readonly Event[] {
    if (!isReplaying()) {
      for (const action of live) log.push(action);
      length++;
    }
    return play(session.steps);
  }

  /** Returns the steps reached, which are fewer if the game ends first. */
  function playBetween(start: number, end: number): number {
    let steps = start;
    while (steps < end && simulation.result() === undefined) play(steps++);
    return steps;
  }

  function restore({ steps, snapshot }: Keyframe): number {
    snapshots.restore(snapshot);
    return steps;
  }

  function dropRest() {
    session.takeOver();
    length = session.steps;
    log.length = firstFrom(log, length);
    keyframes.dropAfter(length);
    scanned = keyframes.before(length);
  }

  function seek(steps: number) {
    checkSteps(steps);
    if (!isReplaying()) pendingAtEnd = session.pending;
    const target = clamp(steps, from, length);
    const keyframe = keyframes.before(target);
    const isOnTheWay = keyframe.steps <= session.steps && session.steps <= target;
    moveTo(playBetween(isOnTheWay ? session.steps : restore(keyframe), target), pendingAtEnd);
  }

  // Inheriting keeps the session's getters live.
  return Object.setPrototypeOf(
    {
      takeOver: dropRest,
      send(command, stamp) {
        // Sent first, so that a malformed command throws before anything is dropped.
        session.send(command, stamp);
        if (!isReplaying()) return;
        dropRest();
        session.send(command, stamp);
      },
      seek,
      rewind(time) {
        seek(session.steps - Math.round(nonNegative('time', time) / session.step));
        dropRest();
      },
      scan(steps) {
        const last = keyframes.before(length);
        if (last.steps > scanned.steps) scanned = last;
        if (scanned.steps < length) {
          const end = Math.min(scanned.steps + whole('steps', steps, 1), length);
          const present = snapshots.take();
          playBetween(restore(scanned), end);
          scanned = { steps: end, snapshot: snapshots.take() };
          snapshots.restore(present);
        }
        return scanned.steps < length ? (scanned.steps - from) / (length - from) : 1;
      },
      get length() {
        return length;
      },
      get actions() {
        return isReplaying() ? log.slice(0, firstFrom(log, session.steps)) : log;
      },
      get pending() {
        return isReplaying() ? [] : session.pending;
      },
    } satisfies Partial<Timeline<Event, Result>>,
    session,
  ) as Timeline<Event, Result>;
}
