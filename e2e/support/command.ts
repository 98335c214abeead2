import { spawnSync } from 'node:child_process';

/** The built command, or an installed one that the environment names. */
export const SCRIPT = process.env.SUNDOWN_ARCADE ?? 'apps/cli/dist/sundown-arcade.js';

export const runCommand = (...args: string[]) => spawnSync(process.execPath, [SCRIPT, ...args], { encoding: 'utf8' });
