import { defineConfig } from 'vite';
import { notices } from '../../build/notices.ts';
import { fromSource } from '../../build/source.ts';

// It needs nothing but Node. The server is in files of its own, which `verify` never loads.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { ...fromSource.ssr, noExternal: true },
  plugins: [notices()],
  build: {
    ssr: 'src/main.ts',
    rolldownOptions: { output: { entryFileNames: 'sundown-arcade.js', chunkFileNames: 'parts/[name].js' } },
  },
});
