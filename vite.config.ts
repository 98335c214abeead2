import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';

/** Resolves the core to its source, so that nothing has to be built before it runs. */
const SOURCE = '@sundown/source';

export default defineConfig({
  base: './',
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  build: { rolldownOptions: { input: ['index.html', 'lab.html'] }, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
