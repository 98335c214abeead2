import { entitiesWith, SHOWN, type Command } from '@sundown/core';
import type { Base } from '../rules/base/base.ts';
import type { QuickDrawEvent } from '../rules/base/events.ts';
import { reportingSeats } from '../rules/cues/cue.ts';

const report = (player: number, cue: number): Command => ({ player, type: SHOWN, value: cue });

/**
 * Gives the reports that each frame of play owes: one for each seat on this screen, and each cue that the frame is the
 * first to show. A continued game may begin with a cue that none has shown.
 */
export function trackCues(state: Base, shown: readonly number[]) {
  const { world, Cue, Player } = state;
  const seats = reportingSeats(state, shown);
  const unshown = () =>
    entitiesWith(world, Cue)
      .filter((entity) => Cue.shownAt[entity] === Infinity)
      .map((entity) => report(Player.seat[Cue.player[entity]], Cue.id[entity]))
      .filter(({ player }) => seats.includes(player));
  const inherited = new Set(unshown().map(({ value }) => value));

  return (events: readonly QuickDrawEvent[]): Command[] => {
    const owed = inherited.size > 0 ? unshown().filter(({ value }) => inherited.has(value)) : [];
    inherited.clear();
    const raised = events.flatMap((event) => (event.type === 'cue' ? seats.map((seat) => report(seat, event.id)) : []));
    return [...owed, ...raised];
  };
}
