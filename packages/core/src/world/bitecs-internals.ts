// All that the core assumes of bitecs beyond its documented functions. The test beside it fails if that changes.
import {
  $internal,
  addComponent,
  addEntity,
  commitRemovals,
  entityExists,
  registerComponent,
  removeComponent,
  removeEntity,
  type InternalWorld,
  type World,
} from 'bitecs';

const inside = (world: World) => (world as InternalWorld)[$internal];

/** An object that stands for the world until `resetWorld`. */
export const lifeOf = (world: World): object => inside(world).componentMap;

/** Columns are indexed by id, and a version makes an id millions long. */
export function refuseVersionedIds(world: World) {
  if (inside(world).entityIndex.versioning) throw new Error('The world must have no versioned ids');
}

/** bitecs' serializers would turn each value into NaN. They look this symbol up before they write. */
export function refusingSerializers(column: unknown[], name: string) {
  return Object.defineProperty(column, Symbol.for('bitecs-arr'), {
    get() {
      throw new Error(`bitecs cannot serialize ${name}: use its save()`);
    },
  });
}

/** Where the world notes who has a component: one bit, in one of its arrays of masks. */
export interface Flag {
  component: object;
  generation: number;
  bit: number;
}

/** Who exists, who has what, and which ids come next. */
export interface Population {
  /** Every id so far: the living, then the free ones in the order in which they will be used. */
  ids: number[];
  living: number;
  /** By generation, then entity. */
  masks: number[][];
}

export function flagOf(world: World, component: object): Flag {
  const { generationId, bitflag } = inside(world).componentMap.get(component) ?? registerComponent(world, component);
  return { component, generation: generationId, bit: bitflag };
}

export const componentCount = (world: World) => inside(world).componentCount;

export const isKnown = (world: World, component: unknown) => inside(world).componentMap.has(component);

export const isOperator = (term: object) => Symbol.for('bitecs-opType') in term;

export const isRelationPair = (component: object) => Symbol.for('bitecs-isPairComponent') in component;

export const hasFlag = (masks: number[][], { generation, bit }: Flag, entity: number) =>
  (masks[generation][entity] & bit) !== 0;

/** The entities that have all the flags, in order of id. */
export function withFlags(masks: number[][], [{ generation, bit }, ...others]: readonly Flag[]): number[] {
  const mask = masks[generation];
  const found = [];
  for (let entity = 1; entity < mask.length; entity++) if (mask[entity] & bit) found.push(entity);
  return others.reduce((left, flag) => left.filter((entity) => hasFlag(masks, flag, entity)), found);
}

export const masksOf = (world: World) => inside(world).entityMasks;

/** For each generation, the bits of these flags. */
export function bitsOf(flags: readonly Flag[]): number[] {
  const bits: number[] = [];
  for (const { generation, bit } of flags) bits[generation] |= bit;
  return Array.from(bits, (generation) => generation | 0);
}

export function takePopulation(world: World): Population {
  const { entityIndex, entityComponents, entityMasks } = inside(world);
  if (entityIndex.aliveCount !== entityComponents.size)
    throw new Error('A snapshot cannot hold a world that shares its ids with another');
  return {
    ids: entityIndex.dense.slice(),
    living: entityIndex.aliveCount,
    masks: entityMasks.map((mask) => mask.slice()),
  };
}

/** Adds the entity under this very id, by putting it first among the free ones. */
function revive(world: World, entity: number) {
  const index = inside(world).entityIndex;
  const { dense, sparse, aliveCount } = index;
  while (index.maxId < entity) sparse[++index.maxId] = dense.push(index.maxId) - 1;
  sparse[(dense[sparse[entity]] = dense[aliveCount])] = sparse[entity];
  dense[aliveCount] = entity;
  addEntity(world);
}

/** Returns false if it had to add or remove entities. Otherwise it sets the order of the ids. */
function mendEntities(world: World, { ids, living }: Population): boolean {
  const index = inside(world).entityIndex;
  const { dense, sparse, aliveCount } = index;
  const bothLiving = Math.min(living, aliveCount);
  const moved: number[] = [];
  for (let slot = 0; slot < bothLiving; slot++) if (dense[slot] !== ids[slot]) moved.push(slot);
  if (moved.length > 0 || living !== aliveCount) {
    const wanted = new Set([...moved.map((slot) => ids[slot]), ...ids.slice(bothLiving, living)]);
    const present = [...moved.map((slot) => dense[slot]), ...dense.slice(bothLiving, aliveCount)];
    const unwanted = present.filter((entity) => !wanted.delete(entity));
    for (const entity of unwanted) removeEntity(world, entity);
    for (const entity of wanted) if (!entityExists(world, entity)) revive(world, entity);
    if (unwanted.length + wanted.size > 0) return false;
  }
  for (const slot of moved) sparse[(dense[slot] = ids[slot])] = slot;
  for (let slot = living; slot < ids.length; slot++) sparse[(dense[slot] = ids[slot])] = slot;
  dense.length = index.maxId = ids.length;
  return true;
}

/** The entities whose components differ from those in `masks`. One may be named more than once. */
function misfits(live: number[][], masks: number[][], bits: readonly number[]): number[] {
  const found = [];
  for (let generation = 0; generation < bits.length; generation++) {
    const [now, then, known] = [live[generation], masks[generation], bits[generation]];
    for (let entity = 1, end = Math.max(now.length, then.length); entity < end; entity++) {
      if ((now[entity] ^ then[entity]) & known) found.push(entity);
    }
  }
  return found;
}

const MOST_PASSES = 20;

/**
 * Changes only what differs, through bitecs' own functions, so that queries and observers follow. It goes round until
 * nothing differs, which undoes whatever the observers add or remove. The first flag must be that of `Prefab`.
 */
export function restorePopulation(
  world: World,
  population: Population,
  flags: readonly Flag[],
  bits: readonly number[],
) {
  const { masks } = population;
  const live = masksOf(world);
  const differs = (flag: Flag, entity: number) => hasFlag(live, flag, entity) !== hasFlag(masks, flag, entity);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    if (!mendEntities(world, population)) continue;
    const changed = misfits(live, masks, bits);
    if (changed.length === 0) return commitRemovals(world);
    for (const entity of changed) {
      // Queries take no notice of an entity that becomes a prefab, or stops being one.
      if (differs(flags[0], entity) && live.some((mask) => mask[entity])) removeEntity(world, entity);
      for (const flag of flags) {
        if (!differs(flag, entity) || !entityExists(world, entity)) continue;
        (hasFlag(masks, flag, entity) ? addComponent : removeComponent)(world, entity, flag.component);
      }
    }
  }
  throw new Error('an observer keeps adding or removing what it holds');
}
