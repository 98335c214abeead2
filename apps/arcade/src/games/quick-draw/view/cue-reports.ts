import { SHOWN, type Command } from '@sundown/core';
import type { Base } from '../rules/base/base.ts';
import type { QuickDrawEvent } from '../rules/base/events.ts';
import { reportingSeats, unshownCues } from '../rules/cues/cue.ts';

/**
 * Gives the reports that each frame of play owes: one for each seat on this screen, and each cue that the frame is the
 * first to show. A cue may come without its event: in a continued game, or to a page that returns to a room.
 */
export function trackCues(state: Base, shown: readonly number[]) {
  const seats = reportingSeats(state, shown);
  const reported = new Set<number>();

  return (events: readonly QuickDrawEvent[]): Command[] => {
    const raised = events.flatMap((event) => (event.type === 'cue' ? event.id : []));
    const owed = seats.flatMap((player) =>
      [...new Set([...unshownCues(state, player), ...raised])]
        .filter((cue) => !reported.has(cue))
        .map((value) => ({ player, type: SHOWN, value })),
    );
    for (const { value } of owed) reported.add(value);
    return owed;
  };
}
