import { defineConfig } from 'vite';
import { notices } from '../../build/notices.ts';
import { fromSource } from '../../build/source.ts';

// One file that needs nothing but Node.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { ...fromSource.ssr, noExternal: true },
  plugins: [notices()],
  build: {
    ssr: 'src/main.ts',
    rolldownOptions: { output: { entryFileNames: 'sundown-arcade.js', codeSplitting: false } },
  },
});
