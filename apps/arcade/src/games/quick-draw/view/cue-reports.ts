import type { ShowdownEvent } from '../rules/events.ts';
import { entitiesWith, type Showdown } from '../rules/showdown.ts';

const unshownCues = (state: Showdown) =>
  entitiesWith(state, state.Cue)
    .filter((entity) => state.Cue.shownAt[entity] === Infinity)
    .map((entity) => state.Cue.id[entity]);

/** Says which cues each frame of play is the first to show. A continued game may begin with one that none has shown. */
export function trackCues(state: Showdown) {
  let inherited = unshownCues(state);
  return (events: readonly ShowdownEvent[]): number[] => {
    const stillUnshown = inherited.filter((id) => unshownCues(state).includes(id));
    inherited = [];
    return [...stillUnshown, ...events.flatMap((event) => (event.type === 'cue' ? [event.id] : []))];
  };
}
