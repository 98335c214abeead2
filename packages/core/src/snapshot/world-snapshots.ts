import type { World } from 'bitecs';
import { check } from '../check.ts';
import { checkBytes } from '../replay/bytes.ts';
import { componentCount, restorePopulation, takePopulation, type Flag } from '../world/bitecs-internals.ts';
import { registryOf, type ToolState } from '../world/registry.ts';
import { restoreImage, takeImage } from './column-images.ts';
import { copy, refill } from './copy.ts';
import {
  findHomes,
  findLooseColumn,
  findParts,
  findUnlisted,
  refuseUnlisted,
  type Contents,
  type Layout,
} from './layout.ts';
import { hashSections, sectionsDifference, toSections } from './sections.ts';
import { decodeContents, encodeContents } from './snapshot-bytes.ts';
import type { Snapshots } from './snapshots.ts';
import { restoreExtras, takeExtras } from './tool-extras.ts';

export interface SnapshotOptions {
  /** Your components, by name. The tools' are found by themselves. */
  components?: Record<string, object>;
  /** One record with all that belongs to no entity: counters, lists, random streams, ledgers. */
  state?: object;
  /** Components that are no part of the game's state, such as a view's sprites. */
  ignore?: readonly object[];
  /** Bytes that were made under another name are refused. Put the version of your rules in it. */
  name?: string;
}

declare const opaque: unique symbol;

/** A world at one moment. It refers to live objects: to store or send it, `encode` it. */
export interface WorldSnapshot {
  readonly [opaque]: true;
}

/** Decoded values have not been in a live world yet, and one of them may still be refused. */
const unproven = new WeakSet<Contents>();

function open(snapshot: WorldSnapshot): Contents {
  const contents = snapshot as unknown as Contents;
  check(Boolean(contents?.layout), 'snapshot', 'what take() or decode() gave', typeof snapshot);
  return contents;
}

const seal = (contents: Contents) => contents as unknown as WorldSnapshot;

/** Snapshots of a whole world: its entities, your components, every tool made for it, and your loose state. */
export function createSnapshots(
  world: World,
  { components = {}, state = {}, ignore = [], name = '' }: SnapshotOptions = {},
): Snapshots<WorldSnapshot> {
  check(
    typeof state === 'object' && state !== null && !Object.isFrozen(state),
    'state',
    'an object that can be changed',
    typeof state,
  );
  check(typeof name === 'string', 'name', 'a string', name);
  const start = {
    game: [name, Object.keys(state).sort().join()] as Layout['game'],
    ...findHomes(copy(state, 'state')),
  };
  let layout: Layout;
  /** What `layout` and `unlisted` were made for. */
  let seen: { tools: ToolState[]; toolCount: number; componentCount: number } | undefined;
  let unlisted: Flag[];
  let looseColumn: string | undefined;

  function currentLayout(): Layout {
    const { tools } = registryOf(world);
    const hasSameTools = seen?.tools === tools && seen.toolCount === tools.length;
    if (hasSameTools && seen!.componentCount === componentCount(world)) return layout;
    if (!hasSameTools) layout = { ...start, ...findParts(world, components, tools) };
    const listed = layout.parts.flatMap(({ component, tool }) => [component, tool?.ownTag]);
    unlisted = findUnlisted(world, [...listed, ...ignore]);
    looseColumn = findLooseColumn(layout, [...listed, ...ignore]);
    seen = { tools, toolCount: tools.length, componentCount: componentCount(world) };
    return layout;
  }

  function take(): Contents {
    const { parts } = currentLayout();
    refuseUnlisted(world, unlisted);
    if (looseColumn) throw new Error(`The array of ${looseColumn} is in none of components, state and ignore`);
    const population = takePopulation(world);
    const extras: unknown[][] = [];
    const images = parts.map((part, index) => {
      if (part.tool) extras[index] = takeExtras(part.tool);
      else if (part.columns.length === 0 && Object.keys(part.component).length > 0) {
        throw new TypeError(`A snapshot cannot hold ${part.name}: it was a tag, and now has fields`);
      }
      return part.columns.map((column) => takeImage(column, part, population));
    });
    return { layout, population, images, extras, state: copy(state, 'state') };
  }

  // Who has what comes first: observers then run before the values are written, and cannot spoil them.
  function put({ layout: { parts, bits }, population, images, extras, state }: Contents) {
    restorePopulation(world, population, parts, bits);
    for (let index = 0; index < parts.length; index++) {
      const { columns, tool } = parts[index];
      for (let column = 0; column < columns.length; column++)
        restoreImage(columns[column], images[index][column], parts[index], population);
      if (tool) restoreExtras(tool, extras[index]);
    }
    refill(state);
    for (const { tool } of parts) tool?.loaded();
  }

  function decode(bytes: Uint8Array): Contents {
    checkBytes('bytes', bytes);
    const contents = decodeContents(currentLayout(), bytes);
    unproven.add(contents);
    return contents;
  }

  /** One of another world goes by way of bytes, so that the two share no object. */
  function own(snapshot: WorldSnapshot): Contents {
    const contents = open(snapshot);
    return contents.layout === currentLayout() ? contents : decode(encodeContents(contents));
  }

  currentLayout();
  return {
    take: () => seal(take()),
    restore(snapshot) {
      const contents = own(snapshot);
      const before = unproven.has(contents) ? take() : undefined;
      try {
        put(contents);
        unproven.delete(contents);
      } catch (error) {
        if (before) put(before);
        throw new Error(`The snapshot cannot be restored: ${(error as Error).message}`, { cause: error });
      }
    },
    hash: (snapshot) => hashSections(toSections(open(snapshot))),
    encode: (snapshot) => encodeContents(open(snapshot)),
    decode: (bytes) => seal(decode(bytes)),
    difference: (first, second) => sectionsDifference(toSections(own(first)), toSections(own(second))),
  };
}
