// Node 20 can't start a thread from TypeScript, as `npm start` and the tests have it. A loader would cost each thread
// half a second, so its code is bundled once. The built command never comes here.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

/** From here, a bundle finds libsql. */
const CACHE = new URL('../node_modules/.cache/threads/', import.meta.url);

async function bundle(file: URL) {
  const { output } = await build({
    input: fileURLToPath(file),
    platform: 'node',
    external: ['libsql', 'rolldown'],
    resolve: { conditionNames: ['@sundown/source', 'node', 'import', 'default'] },
    write: false,
    output: { codeSplitting: false },
  });
  const name = createHash('sha256').update(file.href).digest('hex');
  const [draft, script] = [new URL(randomUUID(), CACHE), new URL(`${name}.mjs`, CACHE)];
  await mkdir(CACHE, { recursive: true });
  // Another process may be reading the last one.
  await writeFile(draft, output[0].code);
  await rename(draft, script);
  return script;
}

const bundles = new Map<string, Promise<URL>>();

export function bundleOf(file: URL): Promise<URL> {
  if (!bundles.has(file.href)) bundles.set(file.href, bundle(file));
  return bundles.get(file.href)!;
}
