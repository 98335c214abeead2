// A snapshot's canonical form, which has no trace of history. Hashes, differences and bytes are all made from it.
import { withFlags } from '../world/bitecs-internals.ts';
import { imageOf, valuesIn } from './column-images.ts';
import { difference, hashList, listDifference } from './compare.ts';
import type { Contents, Layout } from './layout.ts';
import { EXTRAS } from './tool-extras.ts';

export interface Section {
  name: string;
  values: readonly unknown[];
  /** A set of entities in order, the values of `owners`, the values that `labels` name, or else a plain list. */
  isSet?: boolean;
  owners?: readonly number[];
  labels?: readonly string[];
}

export function toSections({ layout, population: { ids, living, masks }, images, extras, state }: Contents): Section[] {
  // Free ids that would come in this order anyway are as good as never used.
  let used = ids.length;
  while (used > living && ids[used - 1] === used) used--;
  const sections: Section[] = [
    { name: 'entities', values: Array.from(Int32Array.from(ids.slice(0, living)).sort()), isSet: true },
    { name: 'free ids', values: ids.slice(living, used) },
  ];
  layout.parts.forEach((part, index) => {
    const { name, columns, tool } = part;
    const owners = withFlags(masks, [part]);
    sections.push({ name, values: owners, isSet: true });
    columns.forEach(({ name }, column) =>
      sections.push({ name, values: valuesIn(images[index][column], owners), owners }),
    );
    if (tool) sections.push({ name: `${name}'s `, values: extras[index], labels: EXTRAS });
  });
  sections.push({ name: '', values: [state], labels: ['state'] });
  return sections;
}

/** Undoes `toSections`, with sections that come from outside. */
export function fromSections(
  layout: Layout,
  next: (isSet?: boolean) => unknown[],
  expect: (ok: boolean) => void,
): Contents {
  const alive = next(true) as number[];
  const ids = [...alive, ...next()] as number[];
  expect(new Set(ids).size === ids.length && ids.every((id) => Number.isInteger(id) && id > 0 && id <= ids.length));
  const isAlive = new Set(alive);
  const masks = layout.bits.map(() => Array.from({ length: ids.length + 1 }, () => 0));
  const extras: unknown[][] = [];
  const images = layout.parts.map(({ generation, bit, columns, tool }, index) => {
    const owners = next(true) as number[];
    expect(owners.every((entity) => isAlive.has(entity)));
    for (const entity of owners) masks[generation][entity] |= bit;
    const ofPart = columns.map((column) => {
      const values = next();
      expect(values.length === owners.length);
      const image = imageOf(column, owners, values);
      if (!image)
        throw new Error(`The snapshot does not fit into ${column.name}: that is too short, or of another type`);
      return image;
    });
    if (tool)
      expect((extras[index] = next()).length === EXTRAS.length && extras[index].slice(0, 2).every(Number.isFinite));
    return ofPart;
  });
  const [state] = next();
  return { layout, population: { ids, living: alive.length, masks }, images, extras, state };
}

export const hashSections = (sections: Section[]) =>
  sections.reduce((hash, { values }) => hashList(hash, values), 0) >>> 0;

function sectionDifference({ name, values, isSet, owners, labels }: Section, other: readonly unknown[]) {
  if (labels) return labels.map((label, index) => difference(name + label, values[index], other[index])).find(Boolean);
  if (!isSet) return listDifference(name, values, other, owners);
  for (let index = 0; index < Math.max(values.length, other.length); index++) {
    const [ours, theirs] = [(values[index] ?? Infinity) as number, (other[index] ?? Infinity) as number];
    if (ours < theirs) return `${name}[${ours}]: present and missing`;
    if (theirs < ours) return `${name}[${theirs}]: missing and present`;
  }
}

export function sectionsDifference(first: Section[], second: Section[]): string | undefined {
  for (const [index, section] of first.entries()) {
    const found = sectionDifference(section, second[index].values);
    if (found) return found;
  }
}
