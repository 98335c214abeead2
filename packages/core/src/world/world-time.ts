import type { RepeatedEvent, ToolEvent } from './tool.ts';

/** Converts an event whose times are the entity's own. `emit` does so by itself, and `queue` does not. */
export function inWorldTime<Event extends ToolEvent & Partial<RepeatedEvent>>(event: Event, scale: number): Event {
  event.age = Math.max(event.age, 0) / (scale || 1);
  if (event.count && event.interval) event.interval /= scale || 1;
  return event;
}
