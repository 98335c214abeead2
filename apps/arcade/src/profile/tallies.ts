import { KEPT, type Profile } from './schema.ts';

export function addToTally(draft: Profile, name: string, amount: number) {
  const ours = (draft.tallies[draft.device] ??= {});
  ours[name] = Math.min((ours[name] ?? 0) + Math.max(0, Math.round(amount)), KEPT.tally);
}

/** The sum over every device. */
export function tallyOf({ tallies }: Profile, name: string): number {
  return Object.values(tallies).reduce((sum, counts) => sum + (counts[name] ?? 0), 0);
}
