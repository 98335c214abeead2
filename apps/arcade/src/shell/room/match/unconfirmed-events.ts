import { STEP } from '../../../games/contract.ts';
import type { Advance, Feed } from '../../../play/feed.ts';

/** Gives the function that keeps the events that need confirming out of a frame until the server has done so. */
export function createHoldBack(feed: Pick<Feed, 'time' | 'confirmed'>, needsConfirming: (event: unknown) => boolean) {
  /** Each with the step by which it had happened. Once that is confirmed, it has either been given or is void. */
  let unconfirmed: { event: unknown; by: number }[] = [];

  return ({ events, confirmedEvents, withdrawn }: Advance): Advance => {
    const by = Math.floor(feed.time / STEP);
    // A game may end part of the way through a frame, and the steps after that are never confirmed.
    const settled = feed.confirmed.result ? Infinity : feed.confirmed.steps;
    unconfirmed = [...unconfirmed, ...events.filter(needsConfirming).map((event) => ({ event, by }))].filter(
      (held) => held.by > settled && !confirmedEvents.includes(held.event),
    );
    return {
      events: [...confirmedEvents.filter(needsConfirming), ...events.filter((event) => !needsConfirming(event))],
      confirmedEvents,
      withdrawn,
      unconfirmed: unconfirmed.map(({ event }) => event),
    };
  };
}
