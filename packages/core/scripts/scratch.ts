import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
// Node's own spawn can't start npm or pnpm on Windows.
import spawn from 'cross-spawn';

export const checkout = fileURLToPath(new URL('../../..', import.meta.url)).slice(0, -1);
/** It gives the last commit, not the working tree. */
export const repository = `git+${pathToFileURL(checkout).href}`;

/** A folder outside the checkout, which goes when the script ends. */
export const scratch = mkdtempSync(join(tmpdir(), 'sundown-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function run(cwd: string, command: string, ...args: string[]) {
  console.log(`> ${command} ${args.join(' ')}`);
  const { error, status, signal } = spawn.sync(command, args, { cwd, stdio: 'inherit' });
  if (status !== 0) throw error ?? new Error(`${command} ended with ${status ?? signal}.`);
}

export function createProject(name: string): string {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  return project;
}
