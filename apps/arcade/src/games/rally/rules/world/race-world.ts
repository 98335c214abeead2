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
import { areOnline } from '../../../common/seating.ts';
import type { Setup } from '../../../contract.ts';
import type { Track } from '../../tracks/track.ts';
import { createComponents } from './components.ts';
import { entrantsOf } from './entrants.ts';
import type { KartEvent, RallyEvent } from './events.ts';
import { createRecorders } from './ghost.ts';
import { LAPS, COUNT_IN } from './lengths.ts';
import type { RallyOptions } from './options.ts';
import { createQuery } from './query.ts';
import { KARTS } from './tuning.ts';
import { switchesFor } from './versions.ts';

/** Gates reach this far beyond the walls. */
const GATE_OVERHANG = 2; // m

export function courseOf({ gates }: Track) {
  const checkpoints = gates.map(({ x, z, wall, forwardX, forwardZ }) => ({
    x,
    y: z,
    radius: wall + GATE_OVERHANG,
    direction: { x: forwardX, y: forwardZ },
  }));
  return { checkpoints, laps: LAPS };
}

/** What belongs to one race and to no entity. */
export const createRaceState = (track: Track, seed: number) => ({
  /** Milliseconds since GO at the end of the last step; negative during the count-in. */
  time: -COUNT_IN,
  /** Decides what crates hold. */
  itemRandom: createRandom(seed, `${track.plan.key} items`),
  propsMade: 0,
  /** A time trial's recording as text, once it is finished. */
  ghost: undefined as string | undefined,
});

/** The world in which all of a game's races are run, with nobody on its first track yet. */
export function createRaceWorld(setup: Setup<RallyOptions>, track: Track) {
  const world = createWorld();
  const components = createComponents();
  const { Pose, LastPose, Kart, Person, Racing, Pilot, Crate, Stick, Rope } = components;
  // Gates and ropes work on the map, so that no jump can clear them.
  const position = { x: Pose.x, y: Pose.z };
  const entrants = entrantsOf(setup);
  const events: RallyEvent[] = [];

  return {
    world,
    // The spread must not come first: V8 gives each object that starts with one a shape of its own, and every system
    // slows threefold.
    ...components,
    components,
    state: createRaceState(track, setup.seed),
    /** A cup puts each of its tracks here in turn. */
    track,

    seed: setup.seed,
    /** These three are by seat. */
    seats: setup.seats,
    entrants,
    specs: entrants.map(({ vehicle }) => KARTS[vehicle]),
    /** A time trial has no crates, and is recorded. */
    isTrial: setup.options.mode === 'trial',
    /** Without it, the systems of items and rivals do not run. Set it before handing an item to a kart on trial. */
    hasItems: setup.options.mode !== 'trial',
    isOnline: areOnline(setup.seats),
    switches: switchesFor(setup.rulesVersion),

    /** In the order of their seats. Only the heat that is on has any. */
    karts: createQuery(world, Kart),
    kartsRacing: createQuery(world, Racing),
    peopleRacing: createQuery(world, Person, Racing),
    piloted: createQuery(world, Pilot),
    crates: createQuery(world, Crate),
    sticks: createQuery(world, Stick),
    ropes: createQuery(world, Rope),
    movers: createQuery(world, LastPose),

    timing: createRace(world, { position, ...courseOf(track) }),
    spurs: createCooldowns(world),
    kicks: createCooldowns(world),
    stuns: createStuns(world),
    shields: createBlinks(world),
    fuses: createFuses(world),
    grapples: createGrapples(world, { position, moveOwner: false }),
    recorders: createRecorders(world, Pose),
    /** Each has its own `Timers` tool, and is not a named timer, because each is updated at its own point of the step. */
    timers: {
      boost: createTimers(world),
      /** Until a drift reaches its next tier. It is paused while the drift does not charge. */
      driftTier: createTimers(world),
      /** Until touching a wall counts as a new hit. */
      knock: createTimers(world),
      /** Until a crate's item can be used. */
      roll: createTimers(world),
      /** Until a broken crate comes back. */
      crate: createTimers(world),
      /** Until a thrown stick lands. */
      flight: createTimers(world),
      /** Until a rescued kart may drive again. */
      rescue: createTimers(world),
      /** Until a kart that makes no headway is rescued. */
      stuck: createTimers(world),
      /** Until a kart that is still out is retired. */
      deadline: createTimers(world),
    },

    /** What has happened in the running step. It is empty between steps. */
    events,
    emit(this: void, kart: number, event: KartEvent) {
      events.push({ ...event, kart });
    },
  };
}

export type RaceWorld = ReturnType<typeof createRaceWorld>;
