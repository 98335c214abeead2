import { getWorldComponents, Prefab, type World } from 'bitecs';
import {
  bitsOf,
  flagOf,
  isRelationPair,
  masksOf,
  withFlags,
  type Flag,
  type Population,
} from '../world/bitecs-internals.ts';
import type { ToolState } from '../world/registry.ts';
import type { Column, Image } from './column-images.ts';
import { isCopy, stepTo, TYPED_ARRAYS, type Copy } from './copy.ts';

/** One component: the user's, or a tool's. */
export interface Part extends Flag {
  name: string;
  columns: Column[];
  tool: ToolState | undefined;
}

/** What the snapshots of one world consist of. */
export interface Layout {
  /** The game's name, and the keys of its loose state. */
  game: [name: string, keys: string];
  parts: Part[];
  bits: number[];
  /** The objects that the loose state started with, and their paths. Decoded state goes into these again. */
  homes: Map<object, string>;
  homesByPath: Map<string, Copy>;
}

/** A world at one moment. Only `Snapshots` can read it. */
export interface Contents {
  layout: Layout;
  population: Population;
  /** By part, then column. */
  images: Image[][];
  /** By part: what a tool has besides its columns. */
  extras: unknown[][];
  state: unknown;
}

const isColumn = (value: unknown) => Array.isArray(value) || TYPED_ARRAYS.some((Type) => value instanceof Type);

function findColumns(holder: object, key: string, name: string, tool?: ToolState, depth = 0): Column[] {
  const value = (holder as Record<string, unknown>)[key];
  if (isColumn(value))
    return [
      {
        name,
        holder: holder as Column['holder'],
        key,
        blank: tool?.blank[key],
        isAppendOnly: key === tool?.appendOnly,
      },
    ];
  const keys = value?.constructor === Object && depth < 8 ? Object.keys(value).sort() : undefined;
  if (!keys || (depth > 0 && keys.length === 0))
    throw new TypeError(`A snapshot cannot hold ${name}: it is no array that is indexed by entity`);
  return keys.flatMap((field) => findColumns(value as object, field, `${name}.${field}`, tool, depth + 1));
}

/** `Prefab`, then the user's components by name, then the tools in the order in which they were made. */
export function findParts(world: World, components: Record<string, object>, tools: readonly ToolState[]) {
  const part = (name: string, holder: Record<string, object>, key: string, tool?: ToolState): Part => {
    const columns = findColumns(holder, key, name, tool);
    return { name, columns, tool, ...flagOf(world, holder[key]) };
  };
  const names = Object.keys(components).filter(
    (name) => !tools.some(({ component }) => component === components[name]),
  );
  const parts = [
    part('Prefab', { Prefab }, 'Prefab'),
    ...names.sort().map((name) => part(name, components, name)),
    ...tools.map((tool, index) => {
      const earlier = tools.slice(0, index).filter(({ name }) => name === tool.name).length;
      return part(earlier ? `${tool.name}#${earlier + 1}` : tool.name, { tool: tool.component }, 'tool', tool);
    }),
  ];
  return { parts, bits: bitsOf(parts) };
}

export function findHomes(state: unknown) {
  const homes = new Map<object, string>();
  const homesByPath = new Map<string, Copy>();
  function visit(value: unknown, path: string) {
    if (!isCopy(value) || homes.has(value.source)) return;
    if (!Object.isFrozen(value.source)) {
      homes.set(value.source, path);
      homesByPath.set(path, value);
    }
    value.values.forEach((inner, index) => visit(inner, path + stepTo(value.keys, index)));
  }
  visit(state, '');
  return { homes, homesByPath };
}

/** The components that the world knows, but its snapshots do not. */
export function findUnlisted(world: World, listed: readonly unknown[]): Flag[] {
  return getWorldComponents(world).flatMap((component) =>
    listed.includes(component) ? [] : [flagOf(world, component)],
  );
}

const holds = (holder: unknown, column: object, depth = 0): boolean =>
  holder === column ||
  (holder?.constructor === Object &&
    depth < 8 &&
    Object.values(holder).some((inner) => holds(inner, column, depth + 1)));

/** Names an array that a tool writes, but that is in neither the loose state nor any of the `listed` components. */
export function findLooseColumn({ parts, homes }: Layout, listed: readonly unknown[]): string | undefined {
  for (const { name, tool } of parts) {
    for (const [key, column] of Object.entries(tool?.writes ?? {})) {
      if (!homes.has(column) && !listed.some((component) => holds(component, column))) return `${name}'s ${key}`;
    }
  }
}

/** A component has no name of its own, so this says what it looks like. */
function describe(component: object): string {
  if (isColumn(component)) return 'an array component';
  const fields = Object.keys(component);
  return fields.length > 0 ? `the component { ${fields.slice(0, 10).join(', ')} }` : 'a tag';
}

export function refuseUnlisted(world: World, unlisted: readonly Flag[]) {
  for (const flag of unlisted) {
    const [entity] = withFlags(masksOf(world), [flag]);
    if (!entity) continue;
    if (isRelationPair(flag.component))
      throw new Error(`A snapshot cannot hold the relation on entity ${entity}: keep the target's id in a component`);
    throw new Error(`Entity ${entity} has ${describe(flag.component)}, which is in neither components nor ignore`);
  }
}
