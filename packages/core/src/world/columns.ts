import { refusingSerializers } from './bitecs-internals.ts';
import type { Columns } from './tool.ts';

export const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Makes a component with a plain array for each field of `blank`. Plain arrays keep their identity as they grow, and
 * are as fast as typed ones while they have no gaps and hold only doubles. V8 boxes the numbers of every array that
 * passes through a line that has also stored an object, so numbers and other values have lines of their own here.
 */
export function createColumns<Row extends object>(name: string, blank: Row) {
  const numbers: [keyof Row, number[]][] = [];
  const others: [keyof Row, unknown[]][] = [];
  for (const field of Object.keys(blank) as (keyof Row)[]) {
    if (typeof blank[field] === 'number') numbers.push([field, [0.5].fill(blank[field])]);
    else others.push([field, refusingSerializers([blank[field]], `${name}.${field as string}`)]);
  }

  return {
    component: Object.fromEntries([...numbers, ...others]) as Columns<Row>,
    /** Sets every field, so that nothing is left of an earlier entity with this id. No two rows share a list. */
    write(this: void, entity: number, row: Partial<Row>) {
      for (const [field, column] of numbers) column[entity] = Number(row[field] ?? blank[field]);
      for (const [field, column] of others) column[entity] = row[field] ?? (blank[field] && viaJson(blank[field]));
    },
  };
}
