import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig } from 'vite';
import { chunkGroups } from './build/chunks.ts';
import { devRooms } from './build/dev-rooms.ts';
import { messagePacks } from './build/message-packs.ts';
import { notices } from './build/notices.ts';
import { offline } from './build/offline.ts';
import { securityPolicy } from './build/security-policy.ts';
import { readServer, serverFile } from './build/server-file.ts';
import { fromSource } from './build/source.ts';
import { trimThree } from './build/trim-three.ts';

const PAGES = ['index.html', 'lab.html'];

const FONT_CHANGES = [
  'The fonts are cut down to the letters in use, without hinting.',
  'Sundown Poster is such a cut of Rye, by Sorkin Type Co. It is renamed because the licence reserves the name Rye.',
];

/** The folder of the last package in a chain of dependencies. */
const folderOf = (...chain: string[]) =>
  chain.reduce(
    (folder, name) => dirname(createRequire(join(folder, 'index.js')).resolve(`${name}/package.json`)),
    join(import.meta.dirname, 'assets'),
  );

const server = readServer();

export default defineConfig({
  ...fromSource,
  // Without its plugin for 3D sound.
  resolve: { ...fromSource.resolve, alias: { howler: 'howler/src/howler.core.js' } },
  base: './',
  plugins: [
    devRooms(),
    trimThree(),
    messagePacks(),
    securityPolicy(server),
    serverFile(server),
    offline(),
    notices(
      [
        folderOf('@fontsource/rye'),
        folderOf('@fontsource/barlow-condensed'),
        folderOf('@fontsource/m-plus-1p'),
        folderOf('vite-plugin-pwa', 'workbox-build', 'workbox-core'),
      ],
      FONT_CHANGES,
    ),
  ],
  optimizeDeps: { entries: PAGES },
  build: {
    // The oldest browsers, as docs/accessibility.md names them.
    target: ['chrome117', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: PAGES,
      output: { codeSplitting: { includeDependenciesRecursively: false, groups: chunkGroups() } },
    },
  },
});
