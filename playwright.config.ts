import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { SCRIPT } from './e2e/support/command.ts';

const port = Number(process.env.PORT ?? 4173);
// No server that a test starts may keep its boards in the user's own folder. Each run empties this one.
process.env.SUNDOWN_DATA = resolve('test-results/data');
delete process.env.SUNDOWN_DATABASE;

export default defineConfig({
  testDir: 'e2e',
  tsconfig: 'e2e/tsconfig.json',
  testMatch: process.env.BENCH ? '*.bench.ts' : '*.spec.ts',
  grepInvert: process.env.FULL ? undefined : /@full/,
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/`, viewport: { width: 1280, height: 720 } },
  webServer: {
    command: `node node_modules/vite/bin/vite.js build apps/cli --logLevel error && node "${SCRIPT}" --port ${port}`,
    port,
  },
});
