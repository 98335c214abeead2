// What a tool has besides its columns.
import type { ToolState } from '../world/registry.ts';
import type { ToolEvent } from '../world/tool.ts';
import { copy, refill } from './copy.ts';

export const EXTRAS = ['time', 'carry', 'unreported events', 'kept'];

export function takeExtras({ name, clock, unreported, kept }: ToolState): unknown[] {
  // An event is aged and handed out with the next update, so the snapshot has its own, and gives each restore its own.
  const events = unreported.size > 0 ? [...unreported.values()].flat().map((event) => ({ ...event })) : undefined;
  events?.sort((first, second) => first.entity - second.entity);
  return [clock.time, clock.carry, copy(events, name), copy(kept && { ...kept }, name)];
}

export function restoreExtras({ clock, unreported, kept }: ToolState, [time, carry, events, wasKept]: unknown[]) {
  clock.time = time as number;
  clock.carry = carry as number;
  if (unreported.size > 0) unreported.clear();
  for (const event of (refill(events) ?? []) as ToolEvent[]) {
    unreported.set(event.entity, [...(unreported.get(event.entity) ?? []), { ...event }]);
  }
  if (kept) Object.assign(kept, refill(wasKept));
}
