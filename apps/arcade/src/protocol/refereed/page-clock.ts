// What a referee can tell of one page's play clock, from its own clock and the page's answers.
import { STEP } from '../../games/contract.ts';
import type { Report } from './messages.ts';

/** Milliseconds. The longest that the game waits for a page, and the most delay that can explain a time. */
export const MOST_DELAY = 1500;
/** Milliseconds allowed on top of a link's measured delay, which is only sampled, for drawing a frame and taking a press. */
export const SLACK = 100;
/** A page that never answers, such as a watcher's, is remembered no further back. */
const MOST_UNANSWERED = 128;

interface Sent {
  number: number;
  sentAt: number;
  /** The play time to which it sets the page's clock. Infinite if no time on that clock can be believed. */
  restartsAt?: number;
}

/** Where a page's clock stands on a restart. It never goes back past a command, so that those stay in order. */
export const restartTime = (time: number, lastCommandAt: number) => Math.max(time, lastCommandAt + STEP);

export function createPageClock() {
  let unanswered: Sent[] = [];
  let seen = -1;
  /** Play time less real time, for a page that gets and draws everything in no time. A true one is behind that. */
  let origin = Infinity;
  /** The play time until which it has told of every command. */
  let reached = 0;
  let lastCommandAt = -STEP;
  /** Round trips since its clock was last set. */
  let [fastest, slowest] = [0, 0];

  const silenceAt = (now: number) => now - (unanswered.at(0)?.sentAt ?? now);
  /** How long after it could first have been known a play time is heard of. */
  const lagOf = (at: number, now: number) => now + origin - at;

  function noteAnswer({ sentAt, restartsAt }: Sent, now: number) {
    const trip = now - sentAt;
    if (restartsAt !== undefined) {
      reached = restartTime(restartsAt, lastCommandAt);
      origin = reached - sentAt;
      fastest = slowest = trip;
    }
    [fastest, slowest] = [Math.min(fastest, trip), Math.max(slowest, trip)];
  }

  return {
    lagOf,

    noteSent(sent: Sent) {
      unanswered = [...unanswered.slice(1 - MOST_UNANSWERED), sent];
    },

    /** False if it answers nothing that this connection was sent. */
    hear({ seen: number, at, command }: Report, now: number): boolean {
      const answered = unanswered.findIndex((sent) => sent.number === number) + 1;
      if (answered === 0 && (number !== seen || seen < 0)) return false;
      for (const sent of unanswered.splice(0, answered)) noteAnswer(sent, now);
      seen = number;
      if (command) lastCommandAt = Math.max(lastCommandAt, at);
      reached = Math.max(reached, at, lastCommandAt + STEP);
      return true;
    },

    /** It claims to have drawn at play time `at` a cue that left at real time `sentAt`. Its reaction counts from there. */
    noteShown(at: number, sentAt: number) {
      origin = Math.max(origin, at - sentAt);
    },

    /** The lag that its link explains: the slowest round trip, also one still under way, and its jitter once more. */
    allowanceAt(now: number): number {
      const worst = Math.max(slowest, silenceAt(now));
      return Math.min(worst + (worst - fastest) + SLACK, MOST_DELAY);
    },

    /** How far the game may run without passing a press from this page. Infinite if it is too late to be waited for. */
    limitAt(now: number): number {
      if (silenceAt(now) > MOST_DELAY) return Infinity;
      const restart = unanswered.findLast(({ restartsAt }) => restartsAt !== undefined);
      return restart?.restartsAt ?? (lagOf(reached, now) <= MOST_DELAY ? reached : Infinity);
    },
  };
}

export type PageClock = ReturnType<typeof createPageClock>;
