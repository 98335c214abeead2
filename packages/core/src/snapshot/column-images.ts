// V8 boxes the numbers of every array that passes through a line that has seen objects. So each kind has its own loops.
import { withFlags, type Flag } from '../world/bitecs-internals.ts';
import { copy, refill, type TypedArray } from './copy.ts';

export interface Column {
  name: string;
  /** It is looked up each time, as a typed array can grow only by being replaced. */
  holder: Record<string, unknown[] | TypedArray>;
  key: string;
  /** Only a tool's columns have one. */
  blank: unknown;
}

/** What a column held: numbers indexed by entity, or copies of the values of those who have the component. */
export type Image = number[] | TypedArray | { entities: readonly number[]; values: unknown[] };

function holdsOnlyNumbers(values: unknown[]): boolean {
  for (let index = 0; index < values.length; index++) {
    if (typeof values[index] !== 'number' && values[index] !== undefined) return false;
  }
  return true;
}

/** `span` is one more than the highest id. */
export function takeImage({ name, holder, key, blank }: Column, flag: Flag, masks: number[][], span: number): Image {
  const column = holder[key];
  if (typeof blank === 'number' || !Array.isArray(column)) return column.slice(0, span) as Image;
  const mask = masks[flag.generation];
  let first = 1;
  while (first < mask.length && !(mask[first] & flag.bit)) first++;
  if (typeof column.at(first) === 'number') {
    const numbers = column.slice(0, span);
    if (holdsOnlyNumbers(numbers)) return numbers as number[];
  }
  const entities = first < mask.length ? withFlags(masks, [flag]) : [];
  return { entities, values: entities.map((entity) => copy(column[entity], name, entity)) };
}

function restoreToolNumbers(column: number[], image: number[]) {
  for (let entity = 0; entity < image.length; entity++) column[entity] = image[entity];
}

/** A gap stays a gap: to store `undefined` would box the column for good. */
function restoreNumbers(column: (number | undefined)[], image: (number | undefined)[], span: number) {
  const clear = (entity: number) => column[entity] !== undefined && Reflect.deleteProperty(column, entity);
  for (let entity = 0; entity < image.length; entity++) {
    const value = image[entity];
    if (value === undefined) clear(entity);
    else column[entity] = value;
  }
  for (let entity = image.length; entity < Math.min(span, column.length); entity++) clear(entity);
}

export function restoreImage({ holder, key, blank }: Column, image: Image, span: number) {
  const column = holder[key];
  if (!('length' in image)) {
    const { entities, values } = image;
    for (let index = 0; index < entities.length; index++) column[entities[index]] = refill(values[index]);
  } else if (typeof blank === 'number') restoreToolNumbers(column as number[], image as number[]);
  else if (Array.isArray(column)) restoreNumbers(column as number[], image as number[], span);
  else column.set(image);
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
