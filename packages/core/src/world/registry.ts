import type { World } from 'bitecs';
import { lifeOf, refuseVersionedIds } from './bitecs-internals.ts';
import type { ToolEvent } from './tool.ts';

/** All of one tool's state, for snapshots. */
export interface ToolState {
  name: string;
  component: Record<string, unknown[]>;
  blank: Record<string, unknown>;
  clock: { time: number; carry: number };
  unreported: Map<number, ToolEvent[]>;
  kept: object | undefined;
  /** Call after writing the rest. */
  loaded: () => void;
}

/** What the tools of one world have in common. */
interface Registry {
  /** In the order in which they were made. */
  tools: ToolState[];
  /** Tags that follow from the tools' state, and so are no part of it. */
  derived: object[];
  /** How fast time runs for each entity in the tool with this component. Undefined while it is 1 for all. */
  scalesFor?: (component: object) => ((entity: number) => number) | undefined;
}

const registries = new WeakMap<object, Registry>();

export function registryOf(world: World): Registry {
  refuseVersionedIds(world);
  const life = lifeOf(world);
  if (!registries.has(life)) registries.set(life, { tools: [], derived: [] });
  return registries.get(life)!;
}
