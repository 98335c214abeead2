// The page's side of a game with secrets.
import { clamp, type PredictingSession, type Simulation } from '@sundown/core';
import { STEP } from '../../games/contract.ts';
import type { RefereeRules } from '../../games/referee-rules.ts';
import { readBulletin, unpackScene, writeReport } from './messages.ts';
import { createMirror } from './mirror.ts';
import { MOST_DELAY, restartTime } from './page-clock.ts';

/** Milliseconds. After a longer gap between frames, as in a hidden tab, what happened meanwhile is too old to sound. */
const STALE = 1000;
/** Milliseconds by which the clock may lead the referee's. No hold is as long, but a sleep may be. */
const MOST_LEAD = 15_000;

export type RefereedSession = Pick<
  PredictingSession<unknown>,
  'frame' | 'send' | 'receive' | 'time' | 'alpha' | 'waiting' | 'confirmedSteps' | 'desyncs' | 'result'
>;

/** `simulation` must come from the same rules, options and seats as the referee's, and from any seed. */
export function createRefereedSession(
  simulation: Simulation,
  rules: RefereeRules,
  seats: readonly number[],
  transmit: (bytes: Uint8Array<ArrayBuffer>) => void,
): RefereedSession {
  const mirror = createMirror(simulation, rules);
  let snapshot: Uint8Array | undefined;
  /** The last bulletin to have come, and the number of the last that a frame has shown. */
  let heard: { number: number; steps: number } | undefined;
  let seen: number | undefined;
  let restartsAt: number | undefined;
  const [fresh, confirmed]: unknown[][] = [[], []];
  /** Play time less real time. */
  let origin = 0;
  let time = 0;
  let lastCommandAt = -STEP;
  let [lastFrame, heardAt] = [-Infinity, -Infinity];

  const timeAt = (stamp: number) => clamp(stamp + origin, 0, heard!.steps * STEP + MOST_LEAD);

  /** News sets the clock in the frame that shows it, so its journey is no part of play time. */
  function catchUp({ number, steps }: NonNullable<typeof heard>, now: number) {
    if (restartsAt !== undefined) origin = restartTime(restartsAt, lastCommandAt) - now;
    origin = Math.max(origin, steps * STEP - now);
    restartsAt = undefined;
    seen = number;
    heardAt = now;
    if (seats.length > 0) transmit(writeReport({ seen, at: Math.floor(timeAt(now)) }));
  }

  return {
    frame(now) {
      if (now - lastFrame > STALE) fresh.length = 0;
      lastFrame = now;
      if (heard) {
        if (heard.number !== seen) catchUp(heard, now);
        time = timeAt(now);
        fresh.push(...mirror.runTo(Math.floor(time / STEP)));
      }
      return { fresh: fresh.splice(0), confirmed: confirmed.splice(0), withdrawn: [] };
    },
    send(command, stamp) {
      if (seen === undefined || !seats.includes(command.player) || mirror.result() !== undefined) return;
      const at = Math.round(timeAt(stamp));
      lastCommandAt = Math.max(lastCommandAt, at);
      mirror.add(command, at);
      transmit(writeReport({ seen, at, command }));
    },
    receive(bytes) {
      const { update, ...bulletin } = readBulletin(bytes);
      heard = bulletin;
      if (!update) return;
      if (update.kind === 'first') {
        mirror.forget();
        snapshot = seen = undefined;
        lastCommandAt = -STEP;
      }
      if (update.kind !== 'state') restartsAt = bulletin.steps * STEP;
      const scene = unpackScene(update.scene, snapshot);
      ({ snapshot } = scene);
      fresh.push(...mirror.follow(scene, update.settled));
      confirmed.push(...scene.events);
      // A view that begins before the next frame must find the game as it stands.
      if (update.kind === 'first') mirror.runTo(bulletin.steps);
    },
    get time() {
      return time;
    },
    get alpha() {
      return clamp(time / STEP - mirror.steps(), 0, 1);
    },
    get waiting() {
      return mirror.result() === undefined && heard?.number === seen && !(lastFrame - heardAt <= MOST_DELAY);
    },
    get confirmedSteps() {
      return heard?.steps ?? 0;
    },
    // It is given the state, and so can't drift from it.
    desyncs: 0,
    get result() {
      return mirror.result();
    },
  };
}
