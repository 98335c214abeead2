import { defineConfig } from 'vitest/config';
import site from './vite.config.ts';

// One config for every package: the folder that vitest starts in decides which tests run.
export default defineConfig({
  resolve: site.resolve,
  ssr: site.ssr,
  test: { include: ['**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
