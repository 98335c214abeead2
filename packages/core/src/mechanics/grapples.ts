import { addComponent, entityExists, observe, onRemove, type World } from 'bitecs';
import { check, nonNegative, positive } from '../check.ts';
import { between, lengthOf, moved, ORIGIN, unit } from '../math/vector.ts';
import { checkPositions, type Positions, type Vector } from '../world/positions.ts';
import { registryOf } from '../world/registry.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool } from '../world/tool.ts';
import {
  FLYING,
  IDLE,
  moveGrapple,
  PULLING,
  RETURNING,
  type Grapple,
  type GrappleEvent,
  type GrappleOptions,
  type Waypoint,
} from './grapple-motion.ts';

export interface Grapples extends Tool<GrappleEvent> {
  readonly Grapple: Columns<Grapple>;
  add(entity: number, options?: GrappleOptions): void;
  /**
   * Throws the hook. With only a `target` it steers toward that. With a `direction` it flies straight, and hits the
   * target, if there is one, only by passing within its radius. Returns false if the hook is out already, or if pulls
   * move owners and the target's own rope leads back to this one.
   */
  fire(entity: number, aim: { target?: number; direction?: Vector }): boolean;
  /** Lets go and reels in. Removing the target from the world does the same. */
  release(entity: number): void;
}

interface GrapplesOptions {
  /** Move owners and targets, then call `update`. */
  position: Positions;
  /** Whether a pull writes the owner's position: true by default. Turn it off to pull by your own physics. */
  moveOwner?: boolean;
}

const BLANK: Grapple = {
  phase: 0,
  length: 0,
  target: 0,
  homing: 0,
  hook: ORIGIN,
  direction: ORIGIN,
  ownerAt: ORIGIN,
  targetAt: ORIGIN,
  speed: 0,
  range: 0,
  pullSpeed: 0,
  returnSpeed: 0,
  radius: 0,
};

export function createGrapples(world: World, { position, moveOwner = true }: GrapplesOptions): Grapples {
  checkPositions(position);
  const registry = registryOf(world);
  /** A tag on targets, so that their removal is seen before their id is used again. */
  const Target = {};
  const store = createStore<Grapple, GrappleEvent>(world, 'Grapple', BLANK, { ownTag: Target, onLoad: watchTargets });
  const Grapple = store.component;
  const ownersOf = new Map<number, Set<number>>();

  const locate = (entity: number) => ({ x: position.x[entity], y: position.y[entity], z: position.z?.[entity] ?? 0 });
  const isAttached = (entity: number) => Grapple.phase[entity] === FLYING || Grapple.phase[entity] === PULLING;

  function locateOrThrow(entity: number) {
    const point = locate(entity);
    check(lengthOf(point) < Infinity, 'entity', 'one with a position', entity);
    return point;
  }

  /** In a ring of ropes each would carry the next along, further with every step. */
  function closesRing(owner: number, target: number) {
    while (target && target !== owner) target = Grapple.target[target];
    return target === owner;
  }

  function watch(owner: number, target: number) {
    if (!target) return;
    addComponent(world, target, Target);
    ownersOf.set(target, (ownersOf.get(target) ?? new Set<number>()).add(owner));
  }

  function watchTargets(ids?: ReadonlyMap<number, number>) {
    for (const entity of store.entities) {
      const target = (Grapple.target[entity] = ids?.get(Grapple.target[entity]) ?? Grapple.target[entity]);
      if (target && !entityExists(world, target)) release(entity);
      else watch(entity, target);
    }
  }

  function release(entity: number) {
    store.expect(entity);
    if (!isAttached(entity)) return;
    Grapple.phase[entity] = RETURNING;
    Grapple.target[entity] = 0;
    store.queue({ type: 'released', entity, age: 0 });
  }

  observe(world, onRemove(Target), (target) => {
    for (const owner of ownersOf.get(target) ?? []) if (Grapple.target[owner] === target) release(owner);
    ownersOf.delete(target);
  });

  function note(entity: number) {
    const owner = (Grapple.ownerAt[entity] = locate(entity));
    if (!isAttached(entity)) Grapple.target[entity] = 0;
    const target = (Grapple.targetAt[entity] = Grapple.target[entity] ? locate(Grapple.target[entity]) : owner);
    const direction = Grapple.direction[entity];
    Grapple.hook[entity] =
      Grapple.phase[entity] === PULLING
        ? moved(target, direction, -Grapple.radius[entity])
        : moved(owner, direction, Grapple.length[entity]);
  }

  function advance(entity: number, dt: number, paths: Map<number, Waypoint[]>) {
    const target = Grapple.target[entity] || entity;
    const targetPath = paths.get(target) ?? [{ ...locateOrThrow(target), age: 0 }];
    const scales = registry.scales?.scalesOf(entity, Grapple, dt) ?? [[1, 0]];
    const path = moveGrapple(Grapple, entity, dt, scales, locateOrThrow(entity), targetPath, store.emit);
    if (!moveOwner) return;
    const end = path.at(-1)!;
    paths.set(entity, path);
    position.x[entity] = end.x;
    position.y[entity] = end.y;
    if (position.z) position.z[entity] = end.z;
  }

  function advanceAll(dt: number) {
    const done = new Set<number>();
    const paths = new Map<number, Waypoint[]>();
    for (const first of store.entities) {
      // A target that is itself on a rope moves first, and its path may bend inside the step.
      const chain = [];
      for (let entity = first; Grapple.phase[entity] > IDLE && !done.has(entity); entity = Grapple.target[entity]) {
        done.add(entity);
        chain.push(entity);
      }
      for (const entity of chain.reverse()) advance(entity, dt, paths);
    }
    store.entities.forEach(note);
  }

  return {
    Grapple,
    add(entity, { speed = 60, range = 30, pullSpeed = 40, returnSpeed = 90, radius = 0 } = {}) {
      const row = { speed, range, pullSpeed, returnSpeed };
      for (const [name, value] of Object.entries(row)) positive(name, value);
      store.add(entity, { ...row, radius: nonNegative('radius', radius) });
      note(entity);
    },
    fire(entity, { target = 0, direction }) {
      store.expect(entity);
      check(target !== entity, 'target', 'another entity', target);
      const toTarget = between(locateOrThrow(entity), locateOrThrow(target || entity));
      const aim = direction ? { ...direction, z: direction.z ?? 0 } : toTarget;
      check(direction ? lengthOf(unit(aim)) > 0 : target > 0, 'aim', 'a direction or a target', { target, direction });
      check(!(direction && target) || Grapple.radius[entity] > 0, 'radius', 'above 0 for a straight throw to hit', 0);
      if (Grapple.phase[entity] !== IDLE || (moveOwner && closesRing(entity, target))) return false;
      watch(entity, target);
      Grapple.phase[entity] = FLYING;
      Grapple.target[entity] = target;
      Grapple.homing[entity] = Number(!direction);
      Grapple.direction[entity] = unit(aim);
      note(entity);
      return true;
    },
    release,
    ...store.tool(advanceAll),
  };
}
