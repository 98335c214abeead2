import { clamp, createFireRates, createRandom, createTimers, entitiesWith } from '@sundown/core';
import { addComponent, addEntity, createWorld, hasComponent } from 'bitecs';
import type { Setup } from '../../contract.ts';
import type { Round } from './rail.ts';
import { GUN, ROUNDS, SHOWDOWN, type Kind } from './tuning.ts';

/** Why a gun can't fire. */
export type JamCause = 'heat' | 'keg' | 'early';

export type GalleryEvent =
  | { type: 'round'; index: number }
  | { type: 'toss'; kind: Kind; station: number }
  | { type: 'gather' | 'withdrawn' | 'escaped' | 'over' }
  | { type: 'smash'; seat: number; kind: Kind; station: number; points: number }
  | { type: 'beaten'; seat: number; kind: Kind; station: number; by: number }
  | { type: 'jam'; seat: number; cause: JamCause };

/** A seat's figures. `quickest` is its best time for a jug, or 0 if it took none. */
const newTally = () => ({ score: 0, bottles: 0, gold: 0, jugs: 0, kegs: 0, overheats: 0, shots: 0, quickest: 0 });
export type Tally = ReturnType<typeof newTally>;

const column = <Value = number>() => [] as Value[];

/** The world, and the one record that holds the rest of the state. */
export function createGallery({ seats, seed }: Setup) {
  const world = createWorld();
  const components = {
    /** The button as last heard of, ahead of the bullets that have landed: when it last went down and up. */
    Trigger: { isDown: column<boolean>(), downAt: column(), upAt: column() },
    Heat: { coldAt: column() },
    Jam: { cause: column<JamCause>(), until: column() },
    Target: {
      serial: column(),
      kind: column<Kind>(),
      station: column(),
      tossedAt: column(),
      /** It can be hit from `upAt` to `downAt`. */
      upAt: column(),
      downAt: column(),
    },
    /** `seats` are those whose bullet has reached it, in time or not. */
    Smashed: { at: column(), seats: column<number[]>() },
  };
  const tools = { fireRates: createFireRates(world), tosses: createTimers(world), falls: createTimers(world) };
  const guns = seats.map(() => addEntity(world));
  for (const gun of guns) {
    const { Trigger, Heat } = components;
    addComponent(world, gun, Trigger);
    addComponent(world, gun, Heat);
    Trigger.isDown[gun] = false;
    Trigger.downAt[gun] = Trigger.upAt[gun] = Heat.coldAt[gun] = 0;
    tools.fireRates.add(gun, { interval: GUN.interval });
  }
  const state = {
    now: 0,
    /** Bullets fired up to this time have landed. It trails `now` by their flight. */
    settled: 0,
    /** Presses and releases that `settled` has not reached, oldest first. */
    pending: [] as { seat: number; at: number; isDown: boolean }[],
    round: { index: 0, opensAt: 0, closesAt: 0, sights: [] } as Round,
    /** No player may see it before it has come. */
    jugAt: 0,
    /** Whose bullets took this round's jug, and how long after its toss. */
    jugTakers: [] as { seat: number; reaction: number }[],
    tossed: 0,
    tallies: seats.map(newTally),
    isOver: false,
    /** The seats that sent what no button can. */
    suspects: new Set<number>(),
    random: createRandom(seed, 'gallery'),
  };
  return { world, components, ...components, ...tools, guns, state, events: [] as GalleryEvent[] };
}

export type Gallery = ReturnType<typeof createGallery>;

export const targetsOf = ({ world, Target }: Gallery) => entitiesWith(world, Target);
export const isSmashed = ({ world, Smashed }: Gallery, target: number) => hasComponent(world, target, Smashed);
export const jugOf = (gallery: Gallery) => targetsOf(gallery).find((target) => gallery.Target.kind[target] === 'jug');

export function jamOf({ world, Jam, guns }: Gallery, seat: number, time: number): JamCause | undefined {
  const gun = guns[seat];
  return hasComponent(world, gun, Jam) && time < Jam.until[gun] ? Jam.cause[gun] : undefined;
}

/** From 0, cold, to 1, overheated. */
export const heatOf = ({ Heat, guns }: Gallery, seat: number, time: number) =>
  clamp((Heat.coldAt[guns[seat]] - time) / GUN.mostHeat, 0, 1);

/** How many times over gold pays a seat: more than once only if it is last, with somebody ahead of it. */
export function goldFactorOf({ state: { tallies, round } }: Gallery, seat: number): number {
  const own = tallies[seat].score;
  const isLast = tallies.every(({ score }) => score >= own) && tallies.some(({ score }) => score > own);
  return isLast ? ROUNDS[round.index].underdog : 1;
}

/** The sights sweep, gather in the middle, and wait there until the jug is tossed. */
export function phaseAt({ state: { round, jugAt } }: Gallery, time: number) {
  if (time < round.closesAt) return 'sweep';
  if (time < round.closesAt + SHOWDOWN.glide) return 'gather';
  return time < jugAt ? 'wait' : 'jug';
}
