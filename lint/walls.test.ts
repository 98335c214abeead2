import { expect, test } from 'vitest';
import { reportedBy } from './testing.ts';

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
  [`${GAMES}/a/rules`, "import '../../party-view/hud.tsx';"],
  [`${GAMES}/party-view`, "import '../a/view/view.ts';"],
  ['apps/arcade/src/shell', "import '../games/a/index.ts';"],
  ['apps/arcade/src/runs', "import '../profile/store.ts';"],
  ['apps/arcade/src/runs', "import 'preact';"],
  [`${GAMES}/a/view`, "void import('../../../profile/settings.ts');"],
  ['apps/arcade/src/input', "import '../profile/settings.ts';"],
  ['apps/arcade/src/stage', "import '../art/props.ts';"],
  ['apps/arcade/src/play', "import '../profile/store.ts';"],
  ['apps/cli/src', "import '../../arcade/src/runs/run.ts';"],
  ['apps/cli/src/testing', "import '../../../arcade/src/runs/run.ts';"],
  ['apps/server/src', "import '@sundown/arcade/online';"],
  ['packages/bench/src', "import '../../../apps/arcade/src/headless.ts';"],
  ['cycles/lazy', "void import('../static/case.ts');", 'case'],
  ['cycles/static', "import type {} from '../glob/case.ts';", 'case'],
  ['cycles/glob', "import.meta.glob<object>('../l*/case.{ts,tsx}');", 'case'],
];
const ALLOWED = [
  ['apps/cli/src', "import '@sundown/arcade/headless';"],
  ['apps/server/src', "import '@sundown/core'; import '@sundown/arcade/headless';"],
  ['apps/server/src/testing', "import '@sundown/arcade/online';"],
  ['cycles', "import './lazy/case.ts';"],
  [`${GAMES}/a/rules`, "import '@sundown/core'; import '../../contract.ts'; const window = 5; Math.sqrt(window);"],
  [`${GAMES}/a/view`, "import 'three'; import '../rules/rules.ts'; Math.sin(performance.now());"],
  [`${GAMES}/a/view`, "import '../../party-view/hud.tsx';"],
  [`${GAMES}/party-view`, "import 'preact'; import '../common/party/party.ts'; Math.sin(performance.now());"],
  ['apps/arcade/src/shell', "import '../games/index.ts';"],
];

test('the linter reports each breach of a wall, and nothing else', () => {
  const files = [...BREACHES, ...ALLOWED].map(([folder, code, name], index) => [
    `${folder}/${name ?? `case-${index}`}.ts`,
    `${code}\nexport {};`,
  ]);
  const reported = reportedBy(['walls/imports', 'walls/exact', 'cycles/none'], Object.fromEntries(files));
  expect(reported).toEqual(new Set(files.slice(0, BREACHES.length).map(([file]) => file)));
});
