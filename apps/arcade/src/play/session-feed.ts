import type { Session, Simulation } from '@sundown/core';
import type { Confirmed, Feed } from './feed.ts';

/** The part of a feed that one of the core's sessions does. It takes no input, and never has to guess. */
export function sessionFeed(simulation: Simulation, session: Session<unknown>): Feed {
  return {
    simulation,
    localSeats: [],
    confirmed: session as Confirmed,
    get time() {
      return session.time;
    },
    get alpha() {
      return session.alpha;
    },
    start: (now) => void session.frame(now),
    frame(now) {
      const events = session.frame(now);
      return { events, confirmedEvents: events };
    },
    send() {},
    pause: (stamp, reason) => session.pause(stamp, reason),
    resume: (stamp) => session.resume(stamp),
    setSpeed: (speed) => session.setSpeed(speed),
  };
}
