import { execSync } from 'node:child_process';
import type { Suite } from '../suite.ts';

/** Builds the command, and plays on it. The players are the server's test players, which have no types. */
export const run: Suite = async () => {
  execSync('pnpm run build', { cwd: new URL('../../../..', import.meta.url), stdio: 'ignore' });
  const { measureRooms }: { measureRooms: Suite } = await import(import.meta.resolve('@sundown/server/testing/load'));
  return measureRooms();
};
