// The first release's site, for the tests and benchmarks that hold today's against it.
import { cpSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, run, scratch } from '../packages/core/scripts/scratch.ts';

const COMMIT = '99c4b0eccc3a3bb4f2903b25b006a240727a6cf1';

/** The folder of the built site. The first call builds it from the git history, so a shallow clone will not do. */
export function releasedSite(): string {
  const site = join(checkout, 'node_modules/.cache/released', COMMIT);
  if (existsSync(site)) return site;

  const clone = join(scratch, 'released');
  run(checkout, 'git', 'clone', '--quiet', '--shared', '--no-checkout', '.', clone);
  run(clone, 'git', 'checkout', '--quiet', COMMIT);
  run(clone, 'pnpm', 'install', '--frozen-lockfile', '--ignore-scripts', '--prefer-offline', '--silent');
  run(clone, 'node', 'node_modules/vite/bin/vite.js', 'build', '--logLevel=error');
  // Under another name until it is whole, in case the copying is cut short.
  cpSync(join(clone, 'dist'), `${site}.part`, { recursive: true });
  renameSync(`${site}.part`, site);
  return site;
}
