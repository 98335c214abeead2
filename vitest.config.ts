import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { fromSource } from './build/source.ts';

// One config for every package: the folder that vitest starts in decides which tests run.
export default defineConfig({
  ...fromSource,
  test: {
    include: ['**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // No test may reach the boards of whoever runs it.
    env: { SUNDOWN_DATA: join(tmpdir(), `sundown-tests-${process.pid}`), SUNDOWN_DATABASE: '' },
  },
});
