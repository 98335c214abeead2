// Follows "add a minigame" and "add a track" to the letter in a clone of the last commit, which must then still pass.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkout, run, scratch } from '../packages/core/scripts/scratch.ts';

/** A block of code whose first line names the file that it goes at the end of. JSON is merged into its file. */
const STEP = /```(?:tsx?|jsonc)\n\/\/ (apps\/\S+)\n(.*?)```/gs;

function mergeJson(file: string, code: string) {
  const before = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  writeFileSync(file, `${JSON.stringify({ ...before, ...JSON.parse(code) }, null, 2)}\n`);
}

run(scratch, 'git', 'clone', '--quiet', checkout, '.');
for (const guide of ['docs/minigame.md', 'docs/adding-a-track.md']) {
  const steps = [...readFileSync(join(scratch, guide), 'utf8').matchAll(STEP)];
  if (steps.length === 0) throw new Error(`${guide} names no file to write.`);
  for (const [, file, code] of steps) {
    mkdirSync(dirname(join(scratch, file)), { recursive: true });
    (file.endsWith('.json') ? mergeJson : appendFileSync)(join(scratch, file), code);
  }
}
run(scratch, 'pnpm', 'install', '--frozen-lockfile');
run(scratch, 'pnpm', 'check');
// The guides give their words in English only.
run(scratch, 'pnpm', '--filter', '@sundown/arcade', 'test', '-t', '^(?!.*every language has each message)');
run(scratch, 'pnpm', 'build');
