import { KEPT, type Profile } from './schema.ts';

export function addToTally(draft: Profile, name: string, amount: number, device = draft.device) {
  const counts = draft.tallies[device] ?? {};
  const count = Math.min((counts[name] ?? 0) + Math.max(0, Math.round(amount)), KEPT.tally);
  draft.tallies[device] = { ...counts, [name]: count };
}

/** Moves what this device has counted since `before` to another device's name. */
export function moveNewCounts(draft: Profile, before: Profile, device: string) {
  const earlier = before.tallies[draft.device] ?? {};
  for (const [name, count] of Object.entries(draft.tallies[draft.device] ?? {})) {
    if (count > (earlier[name] ?? 0)) addToTally(draft, name, count - (earlier[name] ?? 0), device);
  }
  if (draft.device in draft.tallies) draft.tallies[draft.device] = earlier;
}

/** The sum over every device. */
export function tallyOf({ tallies }: Profile, name: string): number {
  return Object.values(tallies).reduce((sum, counts) => sum + (counts[name] ?? 0), 0);
}
