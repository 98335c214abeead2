// Tries the core as a stranger gets it: packed, and installed outside the checkout from a tarball and from git.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples, releasedExamples } from './doc-examples.ts';
import { checkout, createProject, repository, run, scratch } from './scratch.ts';
import { checkSizes } from './sizes.ts';

const core = join(checkout, 'packages/core');

/** Makes a project that has only the core and bitecs, and there type-checks every example and runs the game. */
function tryInProject(name: string, install: (project: string) => void): string {
  const project = createProject(name);
  const compilerOptions = {
    target: 'es2022',
    module: 'nodenext',
    strict: true,
    // It fails if a game's own exports take a type that the core does not export.
    declaration: true,
    types: [],
    rewriteRelativeImportExtensions: true,
    outDir: 'out',
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
  install(project);
  for (const file of ['rules.ts', 'page.ts', 'prove.ts']) {
    cpSync(join(project, 'node_modules/@sundown/core/example', file), join(project, file));
  }
  [...examples, ...releasedExamples].forEach(({ code }, index) =>
    writeFileSync(join(project, `guide-${index}.ts`), code),
  );
  run(checkout, 'pnpm', 'exec', 'tsc', '--project', project);
  run(project, 'node', 'out/prove.js');
  return project;
}

const tarball = join(scratch, 'core.tgz');
run(core, 'pnpm', 'pack', '--out', tarball);
run(core, 'pnpm', 'exec', 'publint', 'run', tarball, '--strict');
run(core, 'pnpm', 'exec', 'attw', tarball, '--profile', 'esm-only');
const installed = tryInProject('from-tarball', (project) =>
  run(project, 'npm', 'install', '--no-audit', tarball, 'bitecs@0.4.0'),
);

tryInProject('from-git', (project) => {
  writeFileSync(join(project, 'pnpm-workspace.yaml'), `allowBuilds:\n  '@sundown/core@${repository}': true\n`);
  run(project, 'pnpm', 'add', `${repository}#path:packages/core`, 'bitecs@0.4.0');
});

// Last, so that a size over its budget hides no other fault.
await checkSizes(installed);
