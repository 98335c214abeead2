import * as v from 'valibot';
import { CHARACTERS } from '../../../contract.ts';
import type { Entrant } from '../../rules/world/entrants.ts';
import { KART_KEYS } from '../../rules/world/options.ts';
import { ghostOf, type KartGhost } from '../../rules/world/ghost.ts';
import { LAPS } from '../../rules/world/lengths.ts';

// A run that was not re-checked may hold any result. Damage is no reason to refuse the race.
const Trial = v.object({
  trial: v.object({ ghost: v.string(), splits: v.array(v.pipe(v.number(), v.safeInteger())) }),
});
const Driver = v.object({ character: v.picklist(CHARACTERS), vehicle: v.picklist(KART_KEYS) });
const Driven = v.object({ races: v.tuple([v.object({ rows: v.tuple([Driver]) })]) });

/** The race time at every gate; none unless it is a time trial's result. */
export const splitsIn = (result: unknown): readonly number[] => (v.is(Trial, result) ? result.trial.splits : []);

export const driverIn = (result: unknown): Entrant =>
  v.is(Driven, result) ? result.races[0].rows[0] : { character: 'sheriff', vehicle: 'mustang' };

/** The ghosts that passed the same gates, fastest first, each with how far the `splits` were behind it at every gate. */
export const compareWith = <Ghost extends { result: unknown }>(ghosts: readonly Ghost[], splits: readonly number[]) =>
  ghosts
    .map((ghost) => ({ ...ghost, splits: splitsIn(ghost.result) }))
    .filter((ghost) => ghost.splits.length === splits.length)
    .map((ghost) => ({ ...ghost, time: ghost.splits.at(-1)!, gaps: splits.map((at, gate) => at - ghost.splits[gate]) }))
    .sort((one, other) => one.time - other.time);

/** What each lap added to the gap to a ghost, from the gap at every gate. */
export function lapGaps(gaps: readonly number[]): number[] {
  const ends = gaps.filter((_, gate) => (gate + 1) % (gaps.length / LAPS) === 0);
  return ends.map((gap, lap) => gap - (lap > 0 ? ends[lap - 1] : 0));
}

export function ghostIn(result: unknown): KartGhost | undefined {
  if (!v.is(Trial, result)) return undefined;
  try {
    const ghost = ghostOf(result.trial);
    const { x, y, z, heading } = ghost.channels;
    return x && y && z && heading ? ghost : undefined;
  } catch {
    return undefined;
  }
}
