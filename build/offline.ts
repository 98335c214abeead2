import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const ICONS = [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' }));

const icons: Plugin = {
  name: 'icons',
  apply: 'build',
  generateBundle() {
    for (const { src } of ICONS) {
      this.emitFile({
        type: 'asset',
        fileName: src,
        source: readFileSync(new URL(`../assets/icons/${src}`, import.meta.url)),
      });
    }
  },
  transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'apple-touch-icon', href: ICONS[0].src }, injectTo: 'head' }],
};

const KEEPER = 'keep-languages.js';

/** The tag of the language that a built file is for, if it is for one. */
const languageOf = (file: string) =>
  /^assets\/japanese-.*woff2$/.test(file) ? 'ja' : /^assets\/words\/(.+)\//.exec(file)?.[1];

const languageKeeper: Plugin = {
  name: 'language-keeper',
  apply: 'build',
  generateBundle(_, bundle) {
    const files: Record<string, string[]> = {};
    for (const file of Object.keys(bundle)) {
      const tag = languageOf(file);
      if (tag && tag !== 'en') (files[tag] ??= []).push(file);
    }
    const script = readFileSync(new URL(KEEPER, import.meta.url), 'utf8');
    this.emitFile({ type: 'asset', fileName: KEEPER, source: `{const FILES = ${JSON.stringify(files)};\n${script}}` });
  },
};

/** The manifest, its icons and the service worker. The shell's updates.ts decides when that starts and is replaced. */
export const offline = () => [
  icons,
  languageKeeper,
  VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Sundown Arcade',
      short_name: 'Sundown',
      description: 'Six Wild-West games in which time is exact.',
      categories: ['games'],
      theme_color: '#2b1633',
      background_color: '#2b1633',
      icons: ['any', 'maskable'].flatMap((purpose) => ICONS.map((icon) => ({ ...icon, purpose }))),
    },
    workbox: {
      // No page shows the PNG icons, but Chromium asks for one at each visit.
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt,ogg}', 'assets/words/en/*'],
      // The keeper adds these for those who need them.
      globIgnores: ['assets/japanese-*.woff2'],
      importScripts: [KEEPER],
      // Only a browser that can't decode Ogg asks for these, and it keeps those that it has heard.
      runtimeCaching: [{ urlPattern: /\.mp3$/, handler: 'CacheFirst', options: { cacheName: 'sundown-mp3' } }],
      // Chat apps add their own queries to a link.
      ignoreURLParametersMatching: [/./],
      // Routes are in the hash, so any other address belongs to a neighbour on the same host.
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  }),
];
