// Tries the core as a stranger gets it: packed, and installed outside the checkout from a tarball and from git.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { examples } from './doc-examples.ts';
import { checkSizes } from './sizes.ts';

const core = fileURLToPath(new URL('..', import.meta.url));
const checkout = join(core, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'sundown-core-'));

function run(cwd: string, command: string, ...args: string[]) {
  console.log(`> ${command} ${args.join(' ')}`);
  execFileSync(command, args, { cwd, stdio: 'inherit' });
}

/** Makes a project that has only the core and bitecs, and there type-checks every example and runs the game. */
function tryInProject(name: string, install: (project: string) => void): string {
  const project = join(scratch, name);
  mkdirSync(project);
  const compilerOptions = {
    target: 'es2022',
    module: 'nodenext',
    strict: true,
    types: [],
    rewriteRelativeImportExtensions: true,
    outDir: 'out',
  };
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
  install(project);
  for (const file of ['rules.ts', 'page.ts', 'prove.ts']) {
    cpSync(join(project, 'node_modules/@sundown/core/example', file), join(project, file));
  }
  examples.forEach(({ code }, index) => writeFileSync(join(project, `guide-${index}.ts`), code));
  run(checkout, 'pnpm', 'exec', 'tsc', '--project', project);
  run(project, 'node', 'out/prove.js');
  return project;
}

try {
  const tarball = join(scratch, 'core.tgz');
  run(core, 'pnpm', 'pack', '--out', tarball);
  run(core, 'pnpm', 'exec', 'publint', 'run', tarball, '--strict');
  run(core, 'pnpm', 'exec', 'attw', tarball, '--profile', 'esm-only');
  await checkSizes(
    tryInProject('from-tarball', (project) => run(project, 'npm', 'install', '--no-audit', tarball, 'bitecs@0.4.0')),
  );

  // A git URL gives the last commit, not the working tree.
  const repository = `git+${pathToFileURL(checkout).href}`;
  tryInProject('from-git', (project) => {
    writeFileSync(join(project, 'pnpm-workspace.yaml'), `allowBuilds:\n  '@sundown/core@${repository}': true\n`);
    run(project, 'pnpm', 'add', `${repository}#path:packages/core`, 'bitecs@0.4.0');
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
