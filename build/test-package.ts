// Tries the arcade as a stranger gets it: installed outside the checkout, from a tarball and, with FULL=1, from git.
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { checkout, createProject, repository, run, scratch } from '../packages/core/scripts/scratch.ts';

const USE_THE_CORE = `
  import { createWorld } from 'bitecs';
  import { createCooldowns } from 'sundown-arcade/core';
  createCooldowns(createWorld()).update(8);`;

run(checkout, 'npm', 'pack', '--loglevel=warn', '--pack-destination', scratch);
const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);
// From git it is installed and built all over again.
const sources = { tarball, ...(process.env.FULL && { git: repository }) };

// Newer npm installs from git only when it is told to.
process.env.npm_config_allow_git = 'all';
// Inherited from the pnpm that runs this script, these would stop the git clone from building and from installing.
delete process.env.npm_config_user_agent;
delete process.env.pnpm_config_verify_deps_before_run;
for (const [name, source] of Object.entries(sources)) {
  const project = createProject(name);
  run(project, 'npm', 'install', '--no-audit', source);
  run(project, 'node', '--input-type=module', '--eval', USE_THE_CORE);
  process.env.SUNDOWN_ARCADE = join(project, 'node_modules/.bin/sundown-arcade');
  run(checkout, 'pnpm', 'exec', 'playwright', 'test', 'cli.spec');
}
