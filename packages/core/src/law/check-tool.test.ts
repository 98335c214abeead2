import { expect, test } from 'vitest';
import { checkTool, createStore } from '../index.ts';

/** A tool with one number, which `build` says how to advance. */
const scenarioOf = (build) => ({
  create(world) {
    const store = createStore(world, 'Heat', { heat: 100 });
    return { add: (entity) => store.add(entity, {}), ...build(store, store.component.heat) };
  },
  commands: [() => {}],
});

test('passes a tool that keeps the law, and says which events it saw', () => {
  const lawful = (store, heat) => store.toolForEach((entity, dt) => store.countDown(heat, entity, dt, 'cold'));
  expect(checkTool(scenarioOf(lawful), { runs: 4 })).toEqual(['cold']);
});

test.each([
  [
    'steps of 50 ms (seed 1): state.',
    (store, heat) => store.toolForEach((entity, dt) => (heat[entity] *= 1 - dt / 9000)),
  ],
  [
    'steps of 50 ms (seed 1): log.',
    (store, heat) =>
      store.toolForEach(
        (entity, dt) => store.countDown(heat, entity, dt) && store.emit({ type: 'cold', entity, age: 0 }),
      ),
  ],
  [
    'save() and restore() through JSON',
    (store, heat, hidden = [0, 0, 0, 0]) => store.toolForEach((entity, dt) => (heat[entity] = hidden[entity] += dt)),
  ],
  ['a time scale of 2', (store, heat) => store.tool((dt) => store.entities.forEach((entity) => (heat[entity] += dt)))],
])('finds a tool that plays differently with %s', (message, build) => {
  expect(() => checkTool(scenarioOf(build))).toThrow(`The tool plays differently with ${message}`);
});

test('finds state that save() holds and a snapshot does not', () => {
  const aside = (store, heat) => {
    let total = 0;
    const tool = store.toolForEach((entity, dt) => (heat[entity] += dt));
    return {
      ...tool,
      count: () => total++,
      save: () => ({ ...tool.save(), total }),
      restore: (saved) => tool.restore(saved) ?? (total = saved.total),
    };
  };
  expect(() => checkTool({ ...scenarioOf(aside), commands: [(tool) => tool.count()] })).toThrow("a snapshot's bytes");
});
