import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { notices } from '../../build/notices.ts';
import { fromSource } from '../../build/source.ts';

const SERVER = join(import.meta.dirname, '../server/src');
const PART = 'parts/[name].js';

const threads = readdirSync(SERVER, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.thread.ts'))
  .map((file) => join(SERVER, file));

// Of the two that are left out, libsql is native, and rolldown is only used from source.
// The server and its threads are in files of their own, which `verify` never loads.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { ...fromSource.ssr, noExternal: true, external: ['libsql', 'rolldown'] },
  plugins: [notices()],
  build: {
    ssr: true,
    rolldownOptions: {
      input: [join(import.meta.dirname, 'src/main.ts'), ...threads],
      output: { entryFileNames: ({ name }) => (name === 'main' ? 'sundown-arcade.js' : PART), chunkFileNames: PART },
    },
  },
});
