import { defineConfig } from 'vitest/config';
import { fromSource } from './build/source.ts';

// One config for every package: the folder that vitest starts in decides which tests run.
export default defineConfig({
  ...fromSource,
  test: { include: ['**/*.test.{ts,tsx}'], testTimeout: 120_000, maxWorkers: '100%' },
});
