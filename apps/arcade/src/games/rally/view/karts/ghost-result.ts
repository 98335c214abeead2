import * as v from 'valibot';
import { ghostOf, type KartGhost } from '../../rules/world/ghost.ts';
import { LAPS } from '../../rules/world/lengths.ts';

// A run that was not re-checked may hold any result. Damage is no reason to refuse the race.
const Trial = v.object({
  trial: v.object({ ghost: v.string(), splits: v.array(v.pipe(v.number(), v.safeInteger())) }),
});

/** The rival's race time at every gate; none unless it is a time trial's. */
export const splitsIn = (rival: unknown): readonly number[] => (v.is(Trial, rival) ? rival.trial.splits : []);

/** What each lap added to the gap to the rival, from the gap at every gate. */
export function lapGaps(gaps: readonly number[]): number[] {
  const ends = gaps.filter((_, gate) => (gate + 1) % (gaps.length / LAPS) === 0);
  return ends.map((gap, lap) => gap - (lap > 0 ? ends[lap - 1] : 0));
}

export function ghostIn(rival: unknown): KartGhost | undefined {
  if (!v.is(Trial, rival)) return undefined;
  try {
    const ghost = ghostOf(rival.trial);
    const { x, y, z, heading } = ghost.channels;
    return x && y && z && heading ? ghost : undefined;
  } catch {
    return undefined;
  }
}
