import { execSync } from 'node:child_process';
import type { Suite } from './suite.ts';

/** A suite that builds the command, and measures it. The server's test players have no types, so it goes by names. */
export const onBuiltCommand =
  (module: string, name: string): Suite =>
  async () => {
    execSync('pnpm run build', { cwd: new URL('../../..', import.meta.url), stdio: 'ignore' });
    const suites: Record<string, Suite> = await import(module);
    return suites[name]();
  };
