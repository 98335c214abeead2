// A plan as a list of whole numbers. This is format 1: what stands here keeps its order and its units.
import { Refusal } from '../../refusal.ts';
import type { List } from '../tracks/check/fault.ts';
import { MOST } from '../tracks/limits.ts';
import { LANDMARK_KINDS, THEME_KEYS } from '../tracks/look.ts';
import { FORK_RISKS, HAZARD_KINDS, PATCH_SURFACES, type TrackPlan } from '../tracks/plan.ts';
import { refuseFaults } from './faults.ts';
import { spell } from './label.ts';

/** All of a plan that its maker chooses. */
export type Design = Omit<TrackPlan, 'key' | 'revision' | 'medals'>;

interface Field<Value = unknown> {
  write(value: Value): number[];
  /** Takes what it needs from the front. */
  read(numbers: number[]): Value;
}

function take(numbers: number[], count: number): number[] {
  if (count > numbers.length) throw new Refusal('track.noTrack');
  return numbers.splice(0, count);
}

const next = (numbers: number[]) => take(numbers, 1)[0];

/** Rounds to the nearest of `parts` steps in a metre. */
const unsigned = (parts = 1): Field<number> => ({
  write: (value) => [Math.round(value * parts)],
  read: (numbers) => next(numbers) / parts,
});

/** Counts 0, −1, 1, −2, 2 and so on. */
const signed = (parts = 1): Field<number> => ({
  write(value) {
    // Halves round away from zero, so that a mirrored plan rounds as the plan does.
    const steps = Math.round(Math.abs(value) * parts);
    return [2 * steps - Number(value < 0 && steps > 0)];
  },
  read(numbers) {
    const count = next(numbers);
    return (count % 2 ? -(count + 1) : count) / 2 / parts;
  },
});

/** 0 is none. */
const optional = (field: Field<number>): Field<number | undefined> => ({
  write: (value) => [value === undefined ? 0 : field.write(value)[0] + 1],
  read(numbers) {
    const count = next(numbers);
    return count === 0 ? undefined : field.read([count - 1]);
  },
});

/** By its place in a list that only grows. */
const oneOf = (values: readonly string[]): Field<string> => ({
  write: (value) => [values.indexOf(value)],
  read: (numbers) => values[next(numbers)],
});

/** Its length, and then its code points. */
const text: Field<string> = {
  write(value) {
    const points = Array.from(value, (character) => character.codePointAt(0)!);
    return [points.length, ...points];
  },
  read: (numbers) => spell(take(numbers, next(numbers))),
};

const listOf = (list: List, entry: Field): Field<unknown[]> => ({
  write: (entries) => [entries.length, ...entries.flatMap((each) => entry.write(each))],
  read(numbers) {
    const length = next(numbers);
    if (length > MOST[list]) refuseFaults([{ id: 'too-many', list }]);
    return Array.from({ length }, () => entry.read(numbers));
  },
});

const record = (fields: Record<string, Field>): Field<Record<string, unknown>> => ({
  write: (value) => Object.entries(fields).flatMap(([name, field]) => field.write(value[name])),
  read: (numbers) =>
    Object.fromEntries(
      Object.entries(fields)
        .map(([name, field]) => [name, field.read(numbers)])
        .filter(([, value]) => value !== undefined),
    ),
});

const [whole, tenths, side] = [unsigned(), unsigned(10), signed()];
const span = { from: whole, to: whole };

const DESIGN = record({
  name: text,
  width: whole,
  shoulder: tenths,
  corners: listOf(
    'corners',
    record({
      x: signed(),
      z: signed(),
      radius: whole,
      y: whole,
      width: optional(whole),
      shoulder: optional(tenths),
      bank: optional(whole),
    }),
  ),
  patches: listOf('patches', record({ surface: oneOf(PATCH_SURFACES), ...span, left: signed(2), right: signed(2) })),
  jumps: listOf('jumps', record({ ...span, height: tenths, gap: optional(whole) })),
  ledges: listOf('ledges', record({ ...span, side })),
  forks: listOf('forks', record({ risk: oneOf(FORK_RISKS), ...span, width: whole })),
  hazards: listOf('hazards', record({ kind: oneOf(HAZARD_KINDS), distance: whole, side, period: whole, delay: whole })),
  crates: listOf('crates', whole),
  look: record({
    theme: oneOf(THEME_KEYS),
    landmarks: listOf('landmarks', record({ kind: oneOf(LANDMARK_KINDS), distance: whole, offset: signed() })),
    tunnels: listOf('tunnels', record(span)),
    towns: listOf('towns', record(span)),
  }),
} satisfies Record<keyof Design, Field>);

export const toNumbers = (design: Design & { name: string }) => DESIGN.write(design);

/** It has the shape of a design, but no number in it has been checked. */
export const fromNumbers = (numbers: readonly number[]) => DESIGN.read([...numbers]) as Design & { name: string };
