import { createFuses, createRandom, entitiesWith } from '@sundown/core';
import { addComponent, addEntity, createWorld, hasComponent, type World } from 'bitecs';
import { createPressClock } from '../../common/late-presses.ts';
import type { Setup } from '../../contract.ts';
import { FIRST_STICK, LIVES, TIME_LIMIT } from './tuning.ts';

export type CampEvent =
  | { type: 'lit' | 'whiff' | 'fumble' | 'comeback'; seat: number }
  | { type: 'throw'; seat: number; isFastball: boolean }
  | { type: 'catch'; seat: number; isCloseCall: boolean }
  | { type: 'flare'; seat: number; isHit: boolean }
  | { type: 'blast'; seat: number; isOut: boolean };

const columns = <Field extends string>(...fields: Field[]) =>
  Object.fromEntries(fields.map((field) => [field, [] as number[]])) as Record<Field, number[]>;

const createComponents = () => ({
  Player: columns('seat', 'lives', 'blastedAt'),
  Tally: columns('catches', 'closeCalls', 'fumbles', 'fastballs', 'knockouts', 'flares', 'comebacks'),
  /** A player with no lives left, who can only stoke the fire. `hits` count towards a comeback. */
  Out: columns('hits', 'pressedAt'),
  /** `cue` tells which situation the press at `pressAt` was planned for. */
  Computer: columns('since', 'cue', 'pressAt'),
  /** Its fuse has been burnt up to the time `burntTo`. */
  Stick: columns('heat', 'burntTo'),
  /** A stick in a hand. From `readyAt` the aim sweeps, starting `aimStart` rivals along. */
  Held: columns('by', 'since', 'isFumbled', 'readyAt', 'aimStart'),
  /** A stick's latest throw. It is in the air unless it is also `Held`. */
  Throw: columns('from', 'to', 'at', 'landsAt', 'window', 'isFastball', 'isWhiffed', 'isReplayed'),
});

/** Adds a component, and sets all of its fields. */
export function put<Field extends string>(
  world: World,
  entity: number,
  component: Record<Field, number[]>,
  values: Record<NoInfer<Field>, number>,
) {
  addComponent(world, entity, component);
  for (const field of Object.keys(values) as Field[]) component[field][entity] = values[field];
}

/** The whole game: its world, with a player for each seat, and the little that belongs to no entity. */
export function createCamp({ seats, seed }: Setup) {
  const world = createWorld();
  const components = createComponents();
  const { Player, Tally, Computer } = components;
  for (const [seat, { computer }] of seats.entries()) {
    const player = addEntity(world);
    const nothing = { catches: 0, closeCalls: 0, fumbles: 0, fastballs: 0, knockouts: 0, flares: 0, comebacks: 0 };
    put(world, player, Player, { seat, lives: LIVES[seats.length - 1], blastedAt: -Infinity });
    put(world, player, Tally, nothing);
    if (computer) put(world, player, Computer, { since: 0, cue: 0, pressAt: Infinity });
  }
  const state = {
    clock: createPressClock(),
    sticks: 0,
    /** Infinity while a stick is lit, and after the last. */
    nextStickAt: FIRST_STICK,
    endedAt: Infinity,
    /** The seats that sent what no button can. */
    suspects: new Set<number>(),
    random: createRandom(seed, 'sticks'),
    /** One for each seat, so that the order of the computers' turns changes nothing. */
    errors: seats.map((_, seat) => createRandom(seed, `computer ${seat}`)),
  };
  return { world, components, ...components, fuses: createFuses(world), seats, state, events: [] as CampEvent[] };
}

export type Camp = ReturnType<typeof createCamp>;

/** In seat order. */
export const playersOf = ({ world, Player }: Camp) => entitiesWith(world, Player);
export const isOut = ({ world, Out }: Camp, player: number) => hasComponent(world, player, Out);
export const standingOf = (camp: Camp) => playersOf(camp).filter((player) => !isOut(camp, player));
export const livesLeft = (camp: Camp) => playersOf(camp).reduce((sum, player) => sum + camp.Player.lives[player], 0);
export const isOver = ({ state }: Camp) => state.endedAt < Infinity;

/** No press from before this time can still arrive. Nothing that is due after the time limit happens. */
export const settledTime = ({ state }: Camp) => Math.min(state.clock.settled, TIME_LIMIT);

export const stickOf = ({ world, Stick }: Camp): number | undefined => entitiesWith(world, Stick)[0];
export const isHeld = ({ world, Held }: Camp, stick: number) => hasComponent(world, stick, Held);
export const wasThrown = ({ world, Throw }: Camp, stick: number) => hasComponent(world, stick, Throw);
