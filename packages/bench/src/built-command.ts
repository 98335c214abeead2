import { execSync } from 'node:child_process';
import type { Suite } from './suite.ts';

export const CHECKOUT = new URL('../../../', import.meta.url);

/** A suite that builds the command, and measures it. The server's test players have no types, so it goes by names. */
export const onBuiltCommand =
  (module: string, name: string): Suite =>
  async () => {
    execSync('pnpm run build', { cwd: CHECKOUT, stdio: 'ignore' });
    const suites: Record<string, Suite> = await import(module);
    return suites[name]();
  };
