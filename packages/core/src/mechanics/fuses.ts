import type { World } from 'bitecs';
import { endless, ENDLESS, positive } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface FuseOptions {
  duration: number;
  /** How long each catch stops the fuse at most: 1,000 by default. May be `Infinity`. */
  grace?: number;
}

export interface Fuse {
  /** What is left to burn. */
  remaining: number;
  duration: number;
  /** 1 while it is in a hand. */
  held: number;
  /** How much longer the present catch stops it. */
  stopped: number;
  grace: number;
}

/** Place the blast where the thing was `age` ago. The component comes off with it. */
export type FuseEvent = ToolEvent<'blast'> & { held: boolean };

export interface Fuses extends Tool<FuseEvent> {
  readonly Fuse: Columns<Fuse>;
  /** Lights it. It burns in the hand that lit it. */
  add(entity: number, options: FuseOptions): void;
  /** Returns false if it is in no hand, or has gone off. */
  throw(entity: number): boolean;
  /** Returns false if it is in a hand already, or has gone off. */
  catch(entity: number): boolean;
}

export function createFuses(world: World): Fuses {
  const blank = { remaining: 0, duration: 0, held: 0, stopped: 0, grace: 0 };
  const store = createStore<Fuse, FuseEvent>(world, 'Fuse', blank);
  const { remaining, held, stopped, grace } = store.component;

  function changeHands(entity: number, inHand: number) {
    if (!store.has(entity) || held[entity] === inHand) return false;
    held[entity] = inHand;
    stopped[entity] = inHand * grace[entity];
    return true;
  }

  return {
    Fuse: store.component,
    add(entity, { duration, grace = 1000 }) {
      store.add(entity, {
        remaining: positive('duration', duration),
        duration,
        held: 1,
        grace: endless('grace', grace),
      });
    },
    throw: (entity) => changeHands(entity, 0),
    catch: (entity) => changeHands(entity, 1),
    ...store.toolForEach((entity, dt) => {
      if (stopped[entity] === ENDLESS) return;
      const spared = Math.min(stopped[entity], dt);
      stopped[entity] -= spared;
      if ((remaining[entity] -= dt - spared) > EPSILON) return;
      store.emit({ type: 'blast', entity, age: -remaining[entity], held: held[entity] === 1 });
      store.end(entity);
    }),
  };
}
