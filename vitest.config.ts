import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { bindImports } from './build/bind-imports.ts';
import { fromSource } from './build/source.ts';

const TESTS = '**/*.test.{ts,tsx}';
/** These mock modules, replace globals or leave state behind. The rest share their workers, and so load and warm up the games once. */
const ISOLATED = [
  `**/{audio,profile,hosting}/${TESTS}`,
  `**/shell/{boards,ghosts,ranked,runner,widgets}/${TESTS}`,
  '**/input/{controller,gamepads,keyboard,remap}.test.ts',
  '**/runs/{nickname,seats}.test.ts',
  '**/samples/{dailies,migration,night,v1,v2}.test.ts',
  '**/{fight,hud,kept-runs,line-up,screen,serve,shake}.test.ts',
];
/** These take a quarter of the time, so `npm test` leaves them to `pnpm test:long`. CI runs both. */
const LONG = [
  '**/games/snapshots.test.ts',
  '**/rally/search.test.ts',
  '**/rally/view/**/{circuit,quarters,scenery}.test.ts',
  '**/boards/**/{runs,strangers,tracks}.test.ts',
  '**/operator/{backups,operator}.test.ts',
  '**/recordings.test.ts',
];
/** In a full run these two take longer than all the other files together. */
const LONGEST = /games\/(snapshots|rally\/search)\.test\.ts$/;

/** A fresh clone has no timings, so vitest goes by file size, and would end on a long file with the other cores idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = (file: TestSpecification) => Number(LONGEST.test(file.moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

// One config for every package: the folder that vitest starts in decides which tests run.
export default defineConfig({
  ...fromSource,
  plugins: [bindImports],
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [TESTS], exclude: [...defaultExclude, ...ISOLATED, ...LONG], isolate: false },
      },
      { extends: true, test: { name: 'long', include: LONG, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Short tests spend much of their CPU time in V8's optimiser, which has less to do when it inlines less.
    execArgv: process.env.FULL ? [] : ['--max-inlined-bytecode-size-cumulative=100'],
    sequence: { sequencer: LongestFirst },
    // No test may reach the boards of whoever runs it.
    env: { SUNDOWN_DATA: join(tmpdir(), `sundown-tests-${process.pid}`), SUNDOWN_DATABASE: '' },
  },
});
