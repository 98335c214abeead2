// Which modules share a file. Left alone, a game arrives in a hundred small files, which compress worse.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const ARCADE = normalizePath(join(import.meta.dirname, '../apps/arcade/src'));

/** Each file takes what its `root` imports from `folder`, unless an earlier file has it. */
const FILES = [
  { name: 'play', root: 'shell/game/game-page.tsx', folder: '' },
  ...readdirSync(`${ARCADE}/games`).flatMap((game) => [
    { name: `${game}-rules`, root: `games/${game}/rules/index.ts`, folder: `games/${game}/` },
    { name: `${game}-view`, root: `games/${game}/presentation.ts`, folder: `games/${game}/` },
    { name: `${game}-view`, root: `games/${game}/presentation.tsx`, folder: `games/${game}/` },
  ]),
];

function assignModules(graph: Graph) {
  const names = new Map<string, string>();
  for (const { name, root, folder } of FILES) {
    const reached = new Set([`${ARCADE}/${root}`]);
    for (const id of reached) {
      if (!id.startsWith(`${ARCADE}/${folder}`) || names.has(id)) continue;
      names.set(id, name);
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
    }
  }
  return names;
}

export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let names: Map<string, string> | undefined;
  return [
    // It changes least often.
    { name: 'three', tags: ['$initial'], test: /node_modules[\\/]three/ },
    {
      name: 'lobby',
      tags: ['$initial'],
      test: /apps[\\/]arcade|[\\/]assets[\\/](?!look)|howler|valibot|fflate|formatjs|messageformat/,
    },
    { debugName: 'games', name: (id, graph) => (names ??= assignModules(graph)).get(id) },
  ];
}
