// Which modules share a file. Left alone, a game arrives in a hundred small files, which compress worse.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const pathOf = (path: string) => normalizePath(join(import.meta.dirname, '..', path));
const ARCADE = pathOf('apps/arcade/src');
const CORE = pathOf('packages/core/src');
const CORE_INDEX = `${CORE}/index.ts`;

/** Each file takes what its `root` imports from `folder`, unless an earlier file has it. */
const FILES = [
  { name: 'play', root: 'shell/game/game-page.tsx', folder: '' },
  ...readdirSync(`${ARCADE}/games`).flatMap((game) => [
    { name: `${game}-rules`, root: `games/${game}/rules/index.ts`, folder: `games/${game}/` },
    { name: `${game}-view`, root: `games/${game}/presentation.ts`, folder: `games/${game}/` },
    { name: `${game}-view`, root: `games/${game}/presentation.tsx`, folder: `games/${game}/` },
  ]),
];

/** The same for the core, whose files stay apart from the arcade's because the lab loads them too. */
const CORE_FILES = [
  { name: 'base', root: 'main.tsx' },
  { name: 'play-core', root: 'shell/game/game-page.tsx' },
  { name: 'race-core', root: 'games/rally/rules/index.ts' },
  { name: 'race-core', root: 'games/rally/presentation.ts' },
];

/** The values that a file's `import { … } from` and `export { … } from` name, each with the path that it comes from. */
const namesIn = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:import|export) \{([^}]*)\} from '(.*?)'/g)].flatMap(([, names, path]) =>
    names.split(',').map((name) => [name.trim().split(' as ')[0], path] as const),
  );

const CORE_EXPORTS = new Map(namesIn(CORE_INDEX).filter(([name]) => name && !name.startsWith('type ')));

/** The core's index imports all of the core, so it stands for the files of the names that are taken from it. */
function importsOf(id: string, graph: Graph) {
  return (graph.getModuleInfo(id)?.importedIds ?? []).flatMap((imported) => {
    if (imported !== CORE_INDEX) return imported;
    const taken = namesIn(id).filter(([name, path]) => path === '@sundown/core' && CORE_EXPORTS.has(name));
    return taken.map(([name]) => CORE + CORE_EXPORTS.get(name)!.slice(1));
  });
}

function reachedFrom(root: string, graph: Graph, isFollowed: (id: string) => boolean) {
  const reached = new Set([`${ARCADE}/${root}`]);
  for (const id of reached) for (const next of importsOf(id, graph)) if (isFollowed(next)) reached.add(next);
  return [...reached];
}

function assignModules(graph: Graph) {
  const names = new Map<string, string>();
  for (const { name, root, folder } of FILES) {
    const isFree = (id: string) => id.startsWith(`${ARCADE}/${folder}`) && !names.has(id);
    for (const id of reachedFrom(root, graph, isFree)) names.set(id, name);
  }
  for (const { name, root } of CORE_FILES) {
    for (const id of reachedFrom(root, graph, () => true))
      if ((id.startsWith(CORE) || id.includes('/bitecs/')) && !names.has(id)) names.set(id, name);
  }
  return names;
}

export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let names: Map<string, string> | undefined;
  const assigned = (id: string, graph: Graph) => (names ??= assignModules(graph)).get(id);
  const SHARED_WITH_LAB = /node_modules[\\/]@?preact[\\/]|assets[\\/]look[\\/].*tsx?$/;
  return [
    // It changes least often.
    { name: 'three', tags: ['$initial'], test: /node_modules[\\/]three/ },
    {
      debugName: 'base',
      tags: ['$initial'],
      name: (id, graph) => (SHARED_WITH_LAB.test(id) || assigned(id, graph) === 'base' ? 'base' : null),
    },
    {
      name: 'lobby',
      tags: ['$initial'],
      test: /apps[\\/]arcade|[\\/]assets[\\/](?!look)|howler|valibot|fflate|formatjs|messageformat|preload-helper/,
    },
    { debugName: 'games', name: assigned },
  ];
}
