import {
  createBlinks,
  createCooldowns,
  createFuses,
  createGrapples,
  createRace,
  createRandom,
  createStuns,
  createTimers,
} from '@sundown/core';
import { createWorld } from 'bitecs';
import type { Track } from '../tracks/track.ts';
import { createComponents } from './components.ts';
import type { KartHappening, RallyEvent } from './events.ts';
import { createRecorders, type KartGhost } from './ghost.ts';
import { COUNT_IN, LAPS } from './tuning.ts';
import type { Switches } from './versions.ts';

/** Gates reach this far beyond the walls. */
const GATE_OVERHANG = 2; // m

/** One race's world, with nobody on the track yet. */
export function createEmptyRace(track: Track, seed: number, isTrial: boolean, switches: Switches) {
  const world = createWorld();
  const components = createComponents();
  // Gates and ropes work on the map, so that no jump can clear them.
  const position = { x: components.Pose.x, y: components.Pose.z };
  const checkpoints = track.gates.map(({ x, z, wall, forwardX, forwardZ }) => ({
    x,
    y: z,
    radius: wall + GATE_OVERHANG,
    direction: { x: forwardX, y: forwardZ },
  }));
  const events: RallyEvent[] = [];

  return {
    world,
    // Not first: V8 gives each object that starts with a spread a shape of its own, and every system slows threefold.
    ...components,
    track,
    seed,
    /** A time trial has no crates, and is recorded. */
    isTrial,
    switches,
    /** Milliseconds since GO at the end of the last step; negative during the count-in. */
    time: -COUNT_IN,
    /** What crates hold. */
    luck: createRandom(seed, `${track.plan.key} items`),

    // Systems walk these lists and never a query, whose order depends on who else has asked.
    /** In the roster's order, so `karts[n]` is player n's. */
    karts: [] as number[],
    crates: [] as number[],
    sticks: [] as number[],
    ropes: [] as number[],

    board: createRace(world, { position, checkpoints, laps: LAPS }),
    spurs: createCooldowns(world),
    kicks: createCooldowns(world),
    stuns: createStuns(world),
    shields: createBlinks(world),
    fuses: createFuses(world),
    grapples: createGrapples(world, { position, moveOwner: false }),
    recorders: createRecorders(world, components.Pose),
    timers: {
      boost: createTimers(world),
      knock: createTimers(world),
      roll: createTimers(world),
      crate: createTimers(world),
      flight: createTimers(world),
      rescue: createTimers(world),
      stuck: createTimers(world),
      deadline: createTimers(world),
    },
    /** A time trial's recording, once it is finished. */
    ghost: undefined as KartGhost | undefined,

    /** What has happened in the running step. */
    events,
    emit(this: void, kart: number, happening: KartHappening) {
      events.push({ ...happening, kart });
    },
  };
}

export type Race = ReturnType<typeof createEmptyRace>;
