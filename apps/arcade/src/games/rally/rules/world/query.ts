import { entitiesWith } from '@sundown/core';
import { observe, onAdd, onRemove, type World } from 'bitecs';

/**
 * Gives the entities that have all these components, in order of id. It asks the world again only after that has
 * changed, and never alters a list that it has given, so a system may add and remove entities as it goes.
 */
export function createQuery(world: World, ...components: [object, ...object[]]): () => readonly number[] {
  let found: readonly number[] | undefined;
  for (const onChange of [onAdd, onRemove]) observe(world, onChange(...components), () => (found = undefined));
  return () => (found ??= entitiesWith(world, ...components));
}
