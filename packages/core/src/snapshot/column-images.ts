// V8 boxes the numbers of every array that passes through a line that has seen objects. So each kind has its own loops.
import { withFlags, type Flag, type Population } from '../world/bitecs-internals.ts';
import { copy, copyAppendOnly, refill, refillAppendOnly, type TypedArray } from './copy.ts';

export interface Column {
  name: string;
  /** It is looked up each time, as a typed array can grow only by being replaced. */
  holder: Record<string, unknown[] | TypedArray>;
  key: string;
  /** Only a tool's columns have one. */
  blank: unknown;
  isAppendOnly: boolean;
}

/** What a column held: numbers indexed by entity, or copies of the values of those who have the component. */
export type Image = number[] | TypedArray | { entities: readonly number[]; values: unknown[] };

const NOBODY: Image = { entities: [], values: [] };

// Reading a gap in an array would box every number read by that line from then on, so these read only the owners'.
function holdsOnlyNumbers(values: unknown[], mask: number[], bit: number): boolean {
  for (let entity = 1; entity < mask.length; entity++) {
    if (mask[entity] & bit && typeof values[entity] !== 'number') return false;
  }
  return true;
}

/** A typed array drops what is written past its end. */
function refuseOwnersPast(length: number, mask: number[], bit: number, name: string) {
  for (let entity = length; entity < mask.length; entity++) {
    if (mask[entity] & bit)
      throw new RangeError(`A snapshot cannot hold ${name}[${entity}]: the array's length is ${length}`);
  }
}

function restoreNumbers(column: number[], image: number[], mask: number[], bit: number) {
  for (let entity = 1; entity < image.length; entity++) if (mask[entity] & bit) column[entity] = image[entity];
}

function restoreToolNumbers(column: number[], image: number[]) {
  for (let entity = 0; entity < image.length; entity++) column[entity] = image[entity];
}

export function takeImage(
  { name, holder, key, blank, isAppendOnly }: Column,
  flag: Flag,
  { ids, masks }: Population,
): Image {
  const column = holder[key];
  const span = ids.length + 1;
  const mask = masks[flag.generation];
  if (!Array.isArray(column)) refuseOwnersPast(column.length, mask, flag.bit, name);
  if (typeof blank === 'number' || !Array.isArray(column)) return column.slice(0, span) as Image;
  let first = 1;
  while (first < mask.length && !(mask[first] & flag.bit)) first++;
  if (first >= mask.length) return NOBODY;
  if (typeof column.at(first) === 'number') {
    const numbers = column.slice(0, span);
    if (holdsOnlyNumbers(numbers, mask, flag.bit)) return numbers as number[];
  }
  const entities = withFlags(masks, [flag]);
  const take = isAppendOnly ? copyAppendOnly : copy;
  return { entities, values: entities.map((entity) => take(column[entity], name, entity)) };
}

export function restoreImage(
  { holder, key, blank, isAppendOnly }: Column,
  image: Image,
  flag: Flag,
  { masks }: Population,
) {
  const column = holder[key];
  if (!('length' in image)) {
    const { entities, values } = image;
    const put = isAppendOnly ? refillAppendOnly : refill;
    for (let index = 0; index < entities.length; index++) column[entities[index]] = put(values[index]);
  } else if (typeof blank === 'number') restoreToolNumbers(column as number[], image as number[]);
  else if (!Array.isArray(column)) column.set(image);
  else restoreNumbers(column as number[], image as number[], masks[flag.generation], flag.bit);
}

/** The values of those who have the component, and so nothing that an earlier entity left behind. */
export const valuesIn = (image: Image, entities: readonly number[]): unknown[] =>
  'length' in image ? entities.map((entity) => image.at(entity)) : image.values;

/** Undoes `valuesIn`. Returns undefined if the column cannot hold the values. */
export function imageOf(
  { holder, key, blank }: Column,
  entities: readonly number[],
  values: unknown[],
): Image | undefined {
  const column = holder[key];
  if (blank !== undefined && blank !== null && values.some((value) => typeof value !== typeof blank)) return undefined;
  const areNumbers = values.every((value) => typeof value === 'number');
  if (Array.isArray(column) && !(areNumbers && values.length > 0)) return { entities, values };
  const span = (entities.at(-1) ?? -1) + 1;
  if (!areNumbers || (!Array.isArray(column) && span > column.length)) return undefined;
  const numbers = Array.from({ length: span }, () => (blank ?? 0) as number);
  entities.forEach((entity, index) => (numbers[entity] = values[index] as number));
  return numbers;
}
