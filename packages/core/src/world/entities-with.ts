import type { World } from 'bitecs';
import { flagOf, masksOf, withFlags } from './bitecs-internals.ts';

/** A new list of the entities that have all these components, in order of id. A query's order depends on history. */
export function entitiesWith(world: World, first: object, ...others: object[]): number[] {
  return withFlags(
    masksOf(world),
    [first, ...others].map((component) => flagOf(world, component)),
  );
}
