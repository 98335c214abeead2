import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

const WHOLE_BUDGET = 28_000;
const TOOL_BUDGET = 3500;

/** These miss their budgets, as docs/benchmarks.md says. Until they meet them, they may at least not grow past this. */
const KNOWN_MISSES: Record<string, number> = { '*': 35_600, '{ createTweens }': 4600 };

/** What a game imports to use each tool. */
const TOOLS = [
  'createGhostRecorders, ghostPose, encodeGhost, decodeGhost',
  'createGrapples',
  'createFuses',
  'createFireRates',
  'createClocks',
  'createStuns',
  'createHolds',
  'createBlinks',
  'createEmitters',
  'createCooldowns',
  'createWallets',
  'timeToMidnight, formatCountdown',
  'createTimers',
  'createNamedTimers',
  'createTimeScales',
  'createToolSet',
  'createStore',
  'createEffects',
  'createTweens',
  'createSequences',
  'createInputBuffers',
];

/** Bytes, minified and gzipped without bitecs, that `export <names> from '@sundown/core'` brings into a project. */
async function sizeOf(project: string, names: string): Promise<number> {
  const entry = `${project}/entry.js`;
  const { output } = (await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? `export ${names} from '@sundown/core';` : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: entry, external: ['bitecs'], preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  return gzipSync(output[0].code).length;
}

/** Prints the size of the core as `project` has it installed, and throws if it is over a budget. */
export async function checkSizes(project: string) {
  const over = [];
  for (const names of ['*', ...TOOLS.map((tool) => `{ ${tool} }`)]) {
    const budget = names === '*' ? WHOLE_BUDGET : TOOL_BUDGET;
    const size = await sizeOf(project, names);
    console.log(`${String(size).padStart(6)} of ${budget} bytes: ${names}${size > budget ? ' (MISSED)' : ''}`);
    if (size > (KNOWN_MISSES[names] ?? budget)) over.push(names);
  }
  console.log(`${String(await sizeOf(project, '{ createRace }')).padStart(6)} bytes: the race board`);
  console.log(`${String(await sizeOf(project, '{ createSnapshots }')).padStart(6)} bytes: snapshots`);
  if (over.length > 0) throw new Error(`Over the size budget: ${over.join(', ')}`);
}
