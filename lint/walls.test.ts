import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const GAMES = 'apps/arcade/src/games';
const BREACHES = [
  ['packages/core/src', "import 'three';"],
  ['packages/core/src', 'Date.now();'],
  ['apps/lab/src', "import 'three';"],
  ['apps/lab/src', "import '../../../packages/core/src/check.ts';"],
  [`${GAMES}/a/rules`, "import '../view/view.ts';"],
  [`${GAMES}/a/rules`, "void import('preact');"],
  [`${GAMES}/a/rules`, 'Math.sin(1);'],
  [`${GAMES}/a/rules`, 'const { random } = Math;'],
  [`${GAMES}/a/rules`, 'performance.now();'],
  [`${GAMES}/a/rules`, 'document.title;'],
  [`${GAMES}/a/tracks`, '2 ** 0.5;'],
  [`${GAMES}/a/view`, "export * from '../../b/view/view.ts';"],
  [`${GAMES}/a/view`, "import '../../../shell/app.tsx';"],
  ['apps/arcade/src/shell', "import '../games/a/index.ts';"],
  ['apps/arcade/src/runs', "import '../profile/store.ts';"],
];
const ALLOWED = [
  [`${GAMES}/a/rules`, "import '@sundown/core'; import '../../contract.ts'; const window = 5; Math.sqrt(window);"],
  [`${GAMES}/a/view`, "import 'three'; import '../rules/rules.ts'; Math.sin(performance.now());"],
  ['apps/arcade/src/shell', "import '../games/index.ts';"],
];

const root = mkdtempSync(join(tmpdir(), 'walls-'));
afterAll(() => rmSync(root, { recursive: true }));

test('the linter reports each breach of a wall, and nothing else', () => {
  const files = [...BREACHES, ...ALLOWED].map(([folder, code], index) => {
    const file = `${folder}/case-${index}.ts`;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `${code}\nexport {};`);
    return file;
  });
  const rules = { 'walls/imports': 'error', 'walls/exact': 'error' };
  const jsPlugins = [join(import.meta.dirname, 'walls.js')];
  writeFileSync(join(root, '.oxlintrc.json'), JSON.stringify({ jsPlugins, categories: { correctness: 'off' }, rules }));
  const oxlint = join(import.meta.dirname, '../node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: root, encoding: 'utf8' });
  const reported = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll('\\', '/')));
  expect(reported).toEqual(new Set(files.slice(0, BREACHES.length)));
});
