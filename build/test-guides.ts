// Follows "add a minigame" and "add a track" to the letter in a clone of the last commit, which must then still pass.
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkout, run, scratch } from '../packages/core/scripts/scratch.ts';

/** A block of code whose first line names the file that it goes at the end of. */
const STEP = /```tsx?\n\/\/ (apps\/\S+)\n(.*?)```/gs;

run(scratch, 'git', 'clone', '--quiet', checkout, '.');
for (const guide of ['docs/minigame.md', 'docs/rally.md']) {
  const steps = [...readFileSync(join(scratch, guide), 'utf8').matchAll(STEP)];
  if (steps.length === 0) throw new Error(`${guide} names no file to write.`);
  for (const [, file, code] of steps) {
    mkdirSync(dirname(join(scratch, file)), { recursive: true });
    appendFileSync(join(scratch, file), code);
  }
}
run(scratch, 'pnpm', 'install', '--frozen-lockfile');
run(scratch, 'pnpm', 'check');
run(scratch, 'pnpm', '--filter', '@sundown/arcade', 'test');
run(scratch, 'pnpm', 'build');
