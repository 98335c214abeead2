import { STEP } from '../../../games/contract.ts';
import type { Advance, Feed } from '../../../play/feed.ts';

/** Gives the function that keeps doubtful events out of a frame's news until the server has confirmed them. */
export function createDoubts(feed: Pick<Feed, 'time' | 'confirmed'>, isDoubtful: (event: unknown) => boolean) {
  /** Each with the step by which it had happened. Once that is confirmed, it has either been given or is void. */
  let doubts: { event: unknown; by: number }[] = [];

  return ({ events, confirmedEvents, withdrawn }: Advance): Advance => {
    const by = Math.floor(feed.time / STEP);
    doubts = [...doubts, ...events.filter(isDoubtful).map((event) => ({ event, by }))].filter(
      (doubt) => doubt.by > feed.confirmed.steps && !confirmedEvents.includes(doubt.event),
    );
    return {
      events: [...confirmedEvents.filter(isDoubtful), ...events.filter((event) => !isDoubtful(event))],
      confirmedEvents,
      withdrawn,
      doubts: doubts.map(({ event }) => event),
    };
  };
}
