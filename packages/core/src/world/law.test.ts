// The law of every tool: how time is cut into steps changes nothing, and neither does saving and restoring.
import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../index.ts';
import { FRAME, PROPERTY } from '../testing/drive.ts';
import { BYSTANDERS, SCENARIOS, span } from '../testing/scenarios.ts';

const USERS = [1, 2, 3];
const EVERYONE = [...USERS, ...BYSTANDERS];
const COMMANDS = 30;
const viaJson = (data) => JSON.parse(JSON.stringify(data));

function build(scenario, position) {
  const world = createWorld();
  const tool = scenario.create(world, position);
  EVERYONE.forEach(() => addEntity(world));
  return { world, tool };
}

const rowOf = (component, entity) =>
  Object.fromEntries(Object.entries(component).map(([field, column]) => [field, column[entity]]));

/** Plays the seed's script of commands. `nextStep` cuts time; `migrate` moves the state to a new world, mid-action. */
function play(name, seed, nextStep, migrate?) {
  const scenario = SCENARIOS[name];
  const random = createRandom(seed);
  const column = (size) => [0, ...EVERYONE.map(() => random.between(-size, size))];
  const position = { x: column(20), y: column(3), z: column(2) };
  const velocity = { x: column(0.04), y: column(scenario.speedOfY ?? 0.02), z: column(0.001) };
  let live = build(scenario, position);
  const log = [];
  let now = 0;

  function advanceTo(time) {
    while (now < time) {
      const next = Math.min(now + nextStep(), time);
      for (const axis in position)
        for (const entity of EVERYONE) position[axis][entity] += velocity[axis][entity] * (next - now);
      const events = live.tool.update(next - now);
      const expanded = events.flatMap(({ age, count = 1, ...event }) =>
        Array.from({ length: count }, (_, index) => ({ ...event, at: next - age + index * (event.interval ?? 0) })),
      );
      log.push(...expanded);
      now = next;
    }
  }

  for (let turn = 0; turn < COMMANDS; turn++) {
    const entity = random.pick(USERS);
    velocity.x[random.pick(EVERYONE)] = random.between(-0.06, 0.06);
    if (random.chance(0.05)) {
      removeEntity(live.world, entity);
      expect(addEntity(live.world)).toBe(entity);
    }
    if (!live.tool.has(entity) || scenario.commands.length === 0) live.tool.add(entity, scenario.options(random));
    if (scenario.commands.length > 0)
      log.push({ answer: random.pick(scenario.commands)(live.tool, entity, random, position) });
    if (migrate && turn % 7 === 6) {
      const fresh = build(scenario, position);
      migrate(live, fresh);
      live = fresh;
    }
    if (random.chance(0.8) || turn === COMMANDS - 1) advanceTo(now + span(random, 400));
  }

  const state = USERS.map((entity) => (live.tool.has(entity) ? rowOf(live.tool[name], entity) : null));
  for (const row of state) for (const field of row ? (scenario.ofLastStep ?? []) : []) delete row[field];
  return { log, state, position };
}

/** The path to the first place where two values differ by more than 1e-6. */
function difference(actual, expected, path = '') {
  if (typeof expected === 'number' && Math.abs(actual - expected) <= 1e-6) return undefined;
  if (!(actual instanceof Object && expected instanceof Object)) {
    return actual === expected ? undefined : `${path}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
  }
  for (const key of Object.keys({ ...actual, ...expected })) {
    const found = difference(actual[key], expected[key], `${path}.${key}`);
    if (found) return found;
  }
}

const forSeeds = (holds) => fc.assert(fc.property(fc.noShrink(fc.nat()), holds), PROPERTY);

describe.each(Object.keys(SCENARIOS))('%s', (name) => {
  test('is led to every kind of event by these scripts', () => {
    const types = new Set();
    forSeeds((seed) => play(name, seed, () => Infinity).log.forEach(({ type }) => type && types.add(type)));
    expect(types).toEqual(new Set(SCENARIOS[name].events));
  });

  test('gives the same events, times and state however time is cut', () => {
    forSeeds((seed) => {
      const fewest = play(name, seed, () => Infinity);
      const cuts = createRandom(seed, 'cuts');
      const fine = seed % 4 === 0 ? [() => 1] : [];
      for (const nextStep of [...fine, () => 50, () => FRAME, () => cuts.between(0.01, 120)]) {
        expect(difference(play(name, seed, nextStep), fewest)).toBeUndefined();
      }
    });
  });

  test('goes on bit for bit after save() and restore() through JSON, straight after a command', () => {
    const migrate = (old, fresh) => fresh.tool.restore(viaJson(old.tool.save()));
    forSeeds((seed) => {
      expect(JSON.stringify(play(name, seed, () => FRAME * 3, migrate))).toBe(
        JSON.stringify(play(name, seed, () => FRAME * 3)),
      );
    });
  });

  test('keeps all its state in its component', () => {
    const flush = (old, fresh) => {
      old.tool.update(0);
      fresh.tool.restore(old.tool.save());
    };
    const copyComponent = (old, fresh) => {
      old.tool.update(0);
      for (const entity of query(old.world, [old.tool[name]])) {
        addComponent(fresh.world, entity, fresh.tool[name]);
        for (const [field, value] of Object.entries(viaJson(rowOf(old.tool[name], entity))))
          fresh.tool[name][field][entity] = value;
      }
    };
    forSeeds((seed) => {
      const [copied, restored] = [copyComponent, flush].map((migrate) => play(name, seed, () => 90, migrate));
      // The race board's own clock, which only stamps start times, is the one thing that no entity holds.
      for (const row of [...copied.state, ...restored.state]) delete row?.startTime;
      expect(difference(copied, restored)).toBeUndefined();
    });
  });
});
