import { addComponent, addEntity, addPrefab, createWorld, Not, removeEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { entitiesWith } from '../index.ts';

test('lists those who have every component, by id, and no prefab', () => {
  const world = createWorld();
  const [Enemy, Mind, Unused] = [{}, [], {}];
  for (let count = 0; count < 4; count++) addEntity(world, Enemy);
  addComponent(world, addPrefab(world), Enemy);
  for (const entity of [4, 1, 2]) addComponent(world, entity, Mind);
  removeEntity(world, 2);
  expect(entitiesWith(world, Enemy)).toEqual([1, 3, 4]);
  expect(entitiesWith(world, Mind, Enemy)).toEqual([1, 4]);
  expect(entitiesWith(world, [Enemy, Mind])).toEqual([1, 4]);
  expect([entitiesWith(world, Enemy, Unused), entitiesWith(world, [Unused, Enemy])]).toEqual([[], []]);
  expect(() => entitiesWith(world, Enemy, Not(Mind))).toThrow('no Not, Or or And');
});
