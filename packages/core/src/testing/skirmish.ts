// A small game with every kind of state that a snapshot can hold, and a seeded way to play it.
import {
  addComponent,
  addEntity,
  createWorld,
  hasComponent,
  registerComponent,
  removeComponent,
  removeEntity,
} from 'bitecs';
import {
  createGrapples,
  createLedger,
  createRandom,
  createSnapshots,
  createStuns,
  createTimers,
  createWallets,
  entitiesWith,
} from '../index.ts';

/** `padding` makes that many components first, so that bitecs numbers the game's own differently. */
export function createSkirmish({ padding = 0, name = 'skirmish' } = {}) {
  const world = createWorld();
  for (let count = 0; count < padding; count++) registerComponent(world, {});
  const components = {
    Position: { x: [], y: new Float32Array(500) },
    Body: { size: { width: new Uint8Array(500), label: [] } },
    Mind: [],
    Burning: {},
  };
  const tools = {
    lives: createTimers(world),
    burns: createTimers(world),
    stuns: createStuns(world),
    wallets: createWallets(world),
    grapples: createGrapples(world, { position: components.Position }),
  };
  const state = {
    turn: 0,
    random: createRandom(5),
    ledger: createLedger({ lines: ['hits', 'misses'], floor: -50 }),
    fallen: [],
    seen: new Set(),
    notes: { byTurn: new Map(), heat: new Int16Array(3) },
  };
  const snapshots = createSnapshots(world, { name, components, state });
  const { Position, Body, Mind, Burning } = components;
  const { random, ledger, fallen, seen, notes } = state;

  function spawn() {
    const entity = addEntity(world, Position, Body, Mind);
    Position.x[entity] = random.between(-9, 9);
    Position.y[entity] = random.between(-9, 9);
    Body.size.width[entity] = random.int(0, 255);
    Body.size.label[entity] = random.pick(['small', 'größer 🤠', undefined, 3]);
    Mind[entity] = { plans: [], luck: createRandom(state.turn), score: createLedger({ lines: ['own'] }) };
    tools.lives.add(entity, { duration: random.between(100, 3000) });
    tools.stuns.add(entity, { duration: 300 });
    tools.wallets.add(entity);
    tools.grapples.add(entity, { speed: 20 });
    return entity;
  }

  const MOVES = [
    (entity) => tools.stuns.hit(entity),
    (entity) => tools.wallets.award(entity, 7, { coins: 2 }),
    (entity, other) => entity !== other && tools.grapples.fire(entity, { target: other }),
    (entity) => Mind[entity].plans.push({ at: Mind[entity].luck.float() }),
    (entity) => (Mind[entity].mood ? delete Mind[entity].mood : (Mind[entity].mood = 'cross')),
    (entity) => Mind[entity].score.add('own', 2) + ledger.add('misses', -9),
    (entity) => (hasComponent(world, entity, Burning) ? removeComponent : addComponent)(world, entity, Burning),
    (entity) => tools.burns.add(entity, { duration: 70, repeat: true }),
    (entity) => tools.burns.pause(entity),
    (entity) => seen.delete(entity) || seen.add(entity).size,
    (entity) => notes.byTurn.set(state.turn % 4, [entity]).size + notes.heat[entity % 3]++,
    (entity) => removeEntity(world, entity),
  ];

  /** Returns all that could be seen of the step. It ends on a command, so that events are left unreported. */
  function step() {
    state.turn++;
    const events = Object.values(tools).map((tool) => tool.update(1000 / 30));
    for (const { entity } of events[0]) {
      removeEntity(world, entity);
      if (fallen.push(entity) > 3) fallen.shift();
    }
    const born = random.chance(0.4) ? spawn() : 0;
    const all = entitiesWith(world, Mind);
    const answer = all.length > 0 && random.pick(MOVES)(random.pick(all), random.pick(all));
    const bodies = entitiesWith(world, Position, Body).map((entity) => [
      entity,
      Position.x[entity],
      Position.y[entity],
      Body.size.width[entity],
      Body.size.label[entity],
      Mind[entity],
    ]);
    return JSON.stringify([
      events,
      born,
      answer,
      bodies,
      entitiesWith(world, Burning),
      state,
      [...seen],
      [...notes.byTurn],
    ]);
  }

  return {
    world,
    ...components,
    components,
    tools,
    state,
    snapshots,
    spawn,
    play: (steps) => Array.from({ length: steps }, step),
  };
}
