// Installing from a git URL runs `prepare` and no other script, so that is where the package gets built.
// Plain JavaScript, as nothing may be installed yet.
import { execSync } from 'node:child_process';

const { npm_config_user_agent: agent = '', npm_command: command, SUNDOWN_PREPARING: isNested } = process.env;
// `pnpm install` in a checkout runs it too, and needs no build.
const isPacking = agent.startsWith('npm/') || command === 'pack' || command === 'publish';

if (isPacking && !isNested) {
  execSync('npx --yes pnpm@12.30.1 run build:package', {
    // `npm pack` answers on standard output.
    stdio: ['ignore', process.stderr, process.stderr],
    // With CI set, pnpm replaces npm's node_modules without asking.
    env: { ...process.env, SUNDOWN_PREPARING: '1', CI: 'true' },
  });
}
