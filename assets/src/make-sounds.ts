// `pnpm sounds` makes every file, and `pnpm sounds sounds/lap music/town` only those.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { NAMES, record, type Recording } from './recordings.ts';

const ROOT = new URL('../', import.meta.url);
const LOOPS_FILE = new URL('loops.json', ROOT);

const chosen = process.argv.slice(2);
const loops: Record<string, Recording['loop']> = chosen.length ? JSON.parse(await readFile(LOOPS_FILE, 'utf8')) : {};

for (const name of chosen.length ? chosen : NAMES) {
  const { ogg, mp3, loop } = await record(name);
  await mkdir(new URL('.', new URL(name, ROOT)), { recursive: true });
  await writeFile(new URL(`${name}.ogg`, ROOT), ogg);
  await writeFile(new URL(`${name}.mp3`, ROOT), mp3);
  loops[name] = loop;
  console.log(`${name}: ${(ogg.length / 1000).toFixed(1)} kB`);
}
await writeFile(LOOPS_FILE, `${JSON.stringify(loops, undefined, 2)}\n`);
