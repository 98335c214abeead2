// All that the core assumes of bitecs beyond its documented functions. The test beside it fails if that changes.
import { $internal, type InternalWorld, type World } from 'bitecs';

const inside = (world: World) => (world as InternalWorld)[$internal];

/** An object that stands for the world until `resetWorld`. */
export const lifeOf = (world: World): object => inside(world).componentMap;

/** Columns are indexed by id, and a version makes an id millions long. */
export function refuseVersionedIds(world: World) {
  if (inside(world).entityIndex.versioning) throw new Error('A world with versioned ids is not supported');
}

/** bitecs' serializers would turn each value into NaN. They look this symbol up before they write. */
export function refuseSerializers(column: unknown[], name: string) {
  Object.defineProperty(column, Symbol.for('bitecs-arr'), {
    get() {
      throw new Error(`bitecs cannot serialize ${name}: use save() or a snapshot`);
    },
  });
}
