import type { Live } from '../live.ts';
import { createLiveView } from './live/create-live-view.tsx';
import type { Rally } from './rules/simulation.ts';
import type { RallyEvent } from './rules/world/events.ts';
import type { RallyOptions } from './rules/world/options.ts';

/** These name a time, a place or a culprit, which a bump that is still on its way would change. */
const TO_CONFIRM = new Set<RallyEvent['type']>(['lap', 'finish', 'retire', 'race-over', 'hit']);

export const live: Live<RallyOptions, Rally> = {
  needsConfirming: ({ type }) => TO_CONFIRM.has(type),
  createView: createLiveView,
};
