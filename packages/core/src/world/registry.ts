import type { World } from 'bitecs';
import { lifeOf, refuseVersionedIds } from './bitecs-internals.ts';
import type { Advance, StoreOptions } from './store-types.ts';
import type { ToolEvent } from './tool.ts';

/** All of one tool's state, for snapshots. */
export interface ToolState extends Pick<StoreOptions<object>, 'kept' | 'ownTag' | 'writes'> {
  name: string;
  component: Record<string, unknown[]>;
  blank: Record<string, unknown>;
  appendOnly?: string;
  clock: { time: number; carry: number };
  unreported: Map<number, ToolEvent[]>;
  /** Call after writing the rest. */
  loaded: () => void;
}

/** A time scale that holds until `later` ms are left of the step. */
export type ScaleUntil = [scale: number, later: number];

/** What time scales do for every store. It is theirs, so that a game without them ships none of it. */
interface Scales {
  /** Whether the tool with this component has to mind them just now. */
  reach(component: object): boolean;
  scaleOf(entity: number, component: object): number;
  /** The entity's scales over the coming step, for a tool that must run in world time. */
  scalesOf(entity: number, component: object, dt: number): ScaleUntil[];
  /** An entity in `ended` gets no further stretch of the step. */
  forEach(component: object, entities: readonly number[], ended: Set<number>, dt: number, advance: Advance): void;
  /** Converts an event of the entity that `forEach` is advancing. */
  toWorldTime(event: ToolEvent): void;
}

/** The speeds that status effects give, which can change inside a step. Times are those of the effects. */
export interface Pace {
  /** Of the tool that sets them. They do not reach it. */
  store: { component: object; entities: readonly number[]; clock: { time: number }; scaleOf(entity: number): number };
  speeds: readonly number[];
  /** The stacks whose end may change the speed. */
  stacksOf(entity: number): readonly { remaining: number }[] | undefined;
  speedAfter(entity: number, time: number): number;
}

/** What the tools of one world have in common. */
interface Registry {
  /** In the order in which they were made. */
  tools: ToolState[];
  scales?: Scales;
  pace?: Pace;
}

const registries = new WeakMap<object, Registry>();

export function registryOf(world: World): Registry {
  refuseVersionedIds(world);
  const life = lifeOf(world);
  return registries.get(life) ?? registries.set(life, { tools: [] }).get(life)!;
}
