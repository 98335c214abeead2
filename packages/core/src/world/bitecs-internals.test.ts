// If one of these fails after bitecs is updated, bitecs-internals.ts needs a look.
import {
  $internal,
  addComponent,
  addEntity,
  createEntityIndex,
  createRelation,
  createWorld,
  removeEntity,
  resetWorld,
  withVersioning,
} from 'bitecs';
import { expect, test } from 'vitest';
import {
  componentCount,
  flagOf,
  isRelationPair,
  lifeOf,
  masksOf,
  refuseVersionedIds,
  takePopulation,
} from './bitecs-internals.ts';

test('a world has no state that we have not looked at', () => {
  const inside = createWorld()[$internal];
  expect(Object.keys(inside).join(' ')).toBe(
    'entityIndex entityMasks entityComponents bitflag componentMap componentCount queries queriesHashMap notQueries dirtyQueries ' +
      'entitiesWithRelations hierarchyData hierarchyActiveRelations hierarchyQueryCache',
  );
  expect(Object.keys(inside.entityIndex).join(' ')).toBe(
    'aliveCount dense sparse maxId versioning versionBits entityMask versionShift versionMask',
  );
});

test('ids are one list, of the living and then a stack of the free, with the place of each', () => {
  const world = createWorld();
  for (let count = 0; count < 4; count++) addEntity(world);
  for (const entity of [1, 2]) removeEntity(world, entity);
  expect(takePopulation(world)).toMatchObject({ ids: [4, 3, 2, 1], living: 2 });
  const { sparse, maxId } = world[$internal].entityIndex;
  expect([sparse.slice(1), maxId]).toEqual([[3, 2, 1, 0], 4]);
  expect([1, 2, 3].map(() => addEntity(world))).toEqual([2, 1, 5]);
});

test('each component is a bit, 31 to a generation, which goes with its entity', () => {
  const world = createWorld();
  const flags = Array.from({ length: 33 }, () => flagOf(world, {}));
  expect([flags[30], flags[32], componentCount(world)]).toMatchObject([
    { generation: 0, bit: 2 ** 30 },
    { generation: 1, bit: 2 },
    33,
  ]);
  const masks = masksOf(world);
  const entity = addEntity(world);
  for (const index of [0, 2, 32]) addComponent(world, entity, flags[index].component);
  expect(masks.map((mask) => mask[entity])).toEqual([5, 2]);
  removeEntity(world, entity);
  expect(masks.map((mask) => mask[entity])).toEqual([0, 0]);
});

test('a reset, versioned ids and a relation can be told', () => {
  const world = createWorld();
  const life = lifeOf(world);
  expect([lifeOf(world) === life, lifeOf(resetWorld(world)) === life]).toEqual([true, false]);
  expect(() => refuseVersionedIds(createWorld(createEntityIndex(withVersioning())))).toThrow('versioned');
  expect([createRelation()(1), {}].map(isRelationPair)).toEqual([true, false]);
});
