import { Prefab, type World } from 'bitecs';
import { flagOf, hasFlag, isKnown, isOperator, masksOf, withFlags } from './bitecs-internals.ts';

/**
 * A new list of the entities that have all these components, in order of id. A query's order depends on history.
 * The components may also come as one list, as for `query`. Prefabs are left out, as there.
 */
export function entitiesWith(world: World, first: object, ...others: object[]): number[] {
  const isList = Array.isArray(first) && isKnown(world, first[0]);
  const components: object[] = isList ? [...first, ...others] : [first, ...others];
  if (components.some(isOperator)) throw new TypeError('entitiesWith takes components, and no Not, Or or And');
  if (!components.every((component) => isKnown(world, component))) return [];
  const masks = masksOf(world);
  const prefab = flagOf(world, Prefab);
  const found = withFlags(
    masks,
    components.map((component) => flagOf(world, component)),
  );
  return found.filter((entity) => !hasFlag(masks, prefab, entity));
}
