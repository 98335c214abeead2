import {
  createEffects,
  createFuses,
  createRandom,
  createSnapshots,
  createTimers,
  createTimeScales,
  createToolSet,
  entitiesWith,
  type Action,
} from '@sundown/core';
import { addComponent, addEntity, createWorld, removeEntity } from 'bitecs';

export const [STEP, LENGTH, FLIGHT, REMAINS] = [8, 20_000, 600, 800];
const [BLAST, RANGE, BANK] = [75, 290, 80];

/** Bandits raid a bank. Any action throws dynamite. */
export function startRaid(seed: number) {
  const world = createWorld();
  const column = () => [] as number[];
  const Place = { x: column(), row: column() };
  const Bandit = { pace: column() };
  const Fallen = {};
  const [timers, fuses] = [createTimers(world), createFuses(world)];
  const scales = createTimeScales(world);
  const effects = createEffects(world, {
    kinds: { limp: { duration: 2500, speed: () => 0.4 } },
  });
  const tools = createToolSet({ timers, fuses, effects });
  const [gate, sheriff] = [addEntity(world), addEntity(world)];
  timers.add(gate, { duration: 480, repeat: true });
  timers.add(sheriff, { duration: 400, repeat: true });

  // All that is not in a component or a tool.
  const state = {
    time: 0,
    down: 0,
    robbed: 0,
    shot: { at: -Infinity, x: 0, row: 0 },
    blast: { at: -Infinity, x: 0 },
    spawns: createRandom(seed, 'spawns'),
    aim: createRandom(seed, 'aim'),
  };
  const bandits = () => entitiesWith(world, Bandit);

  function place(x: number, row: number, ...components: object[]) {
    const entity = addEntity(world);
    for (const part of [Place, ...components]) addComponent(world, entity, part);
    [Place.x[entity], Place.row[entity]] = [x, row];
    return entity;
  }

  function spawn() {
    const bandit = place(420, state.spawns.int(0, 3), Bandit);
    Bandit.pace[bandit] = state.spawns.between(0.045, 0.09);
    effects.add(bandit);
  }

  function fell(bandit: number) {
    const fallen = place(Place.x[bandit], Place.row[bandit], Fallen);
    timers.add(fallen, { duration: REMAINS });
    removeEntity(world, bandit);
    state.down++;
  }

  function shoot() {
    const [target] = bandits().sort((a, b) => Place.x[a] - Place.x[b]);
    if (!(Place.x[target] < RANGE)) return;
    state.shot = { at: state.time, x: Place.x[target], row: Place.row[target] };
    if (state.aim.chance(0.6)) fell(target);
    else effects.apply(target, 'limp');
  }

  function explode(x: number) {
    state.blast = { at: state.time, x };
    bandits()
      .filter((bandit) => Math.abs(Place.x[bandit] - x) < BLAST)
      .forEach(fell);
  }

  function step(actions: readonly Action[], time: number) {
    state.time = time;
    for (const _ of actions) {
      fuses.add(place(state.aim.int(230, 310), 2), { duration: FLIGHT });
    }
    for (const bandit of bandits()) {
      Place.x[bandit] -= Bandit.pace[bandit] * scales.deltaOf(bandit, STEP);
      if (Place.x[bandit] > BANK) continue;
      removeEntity(world, bandit);
      state.robbed++;
    }
    for (const { tool, entity } of tools.update(STEP)) {
      if (tool === 'fuses') explode(Place.x[entity]);
      if (entity === gate) spawn();
      else if (entity === sheriff) shoot();
      else if (tool !== 'effects') removeEntity(world, entity);
    }
    return [];
  }

  const components = { Place, Bandit, Fallen };
  return {
    step,
    result: () => (state.time < LENGTH ? undefined : state.down),
    snapshots: createSnapshots(world, { components, state }),
    view: { world, state, ...components, timers, fuses, scales },
  };
}

export type Raid = ReturnType<typeof startRaid>;
