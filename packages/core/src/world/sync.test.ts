import { addEntity, createWorld, removeEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { createEffects, createRandom, createSnapshots, createTimeScales, createToolSet, syncTest } from '../index.ts';
import { SCENARIOS } from '../testing/scenarios.ts';

const NAMES = ['Effect', 'Tween', 'Sequence', 'InputBuffer'];

test('effects with slows, tweens, sequences and input buffers pass the sync test in one game', () => {
  const types = new Set();
  function start(_options, seed) {
    const world = createWorld();
    const state = { random: createRandom(seed), position: { x: [0, 0, 0], y: new Float64Array(3) } };
    const { random, position } = state;
    const tools = Object.fromEntries(NAMES.map((name) => [name, SCENARIOS[name].create(world, position)]));
    const slows = createEffects(world, {
      kinds: { chill: { duration: 70, stacking: 'stack', speed: (_strength, stacks) => 1 / (1 + stacks) } },
    });
    createTimeScales(world);
    const entities = [addEntity(world), addEntity(world)];
    const all = createToolSet({ slows, ...tools });

    function step(actions) {
      for (const { player } of actions) {
        const [entity, name] = [entities[player], random.pick(NAMES)];
        if (random.chance(0.02)) {
          removeEntity(world, entity);
          addEntity(world);
        }
        if (!slows.has(entity)) slows.add(entity);
        if (random.chance(0.3)) slows.apply(entity, 'chill');
        if (!tools[name].has(entity)) tools[name].add(entity, SCENARIOS[name].options(random));
        random.pick(SCENARIOS[name].commands)(tools[name], entity, random);
      }
      const events = all.update(40);
      for (const { type } of events) types.add(type);
      return events;
    }
    return { step, result: () => undefined, snapshots: createSnapshots(world, { state }) };
  }

  const actions = (_game, step) => (step % 5 === 0 ? [] : [{ player: step % 2, type: 0, value: 0 }]);
  expect(syncTest({ step: 40, start } as never, { options: {}, seed: 7, actions, steps: 400 })).toBe(400);
  expect(types).toEqual(new Set(NAMES.flatMap((name) => SCENARIOS[name].events)));
});
