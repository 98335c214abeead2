// Takes the messages out of the site's code, and writes them as packs: a file for each language and each chunk.
// apps/arcade/src/messages/packs.ts fetches them.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { normalizePath, type Plugin } from 'vite';
import { TAGS } from '../apps/arcade/src/messages/languages.ts';

const PARSER = '@formatjs/icu-messageformat-parser';
const ARCADE = normalizePath(join(import.meta.dirname, '../apps/arcade/src'));
/** From the site's root, as the dev server rewrites no import in a `.json` file. */
const LOADER = '/apps/arcade/src/messages/packs.ts';
const ENGLISH = '.en.json';
/** The dev server has no chunks, and so one pack. */
const DEV_PACK = 'all';

const isCatalogue = (file: string) => file.endsWith(ENGLISH);
const nameOf = (file: string) => file.slice(ARCADE.length + 1, -ENGLISH.length);
const translationOf = (file: string, tag: string) => file.replace(ENGLISH, `.${tag}.json`);
const read = (file: string): Record<string, string> => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/** Parsed, so that the site needs no parser; plain words are smaller as they are. English fills any gap. */
function messagesOf(file: string, tag: string) {
  const messages = Object.entries({ ...read(file), ...read(translationOf(file, tag)) });
  return Object.fromEntries(messages.map(([id, text]) => [id, /[{<']/.test(text) ? parse(text) : text]));
}

const packOf = (files: string[], tag: string) =>
  JSON.stringify(Object.fromEntries(files.map((file) => [nameOf(file), messagesOf(file, tag)])));

/** In place of a catalogue's JSON. `pack` is code that gives the name of its pack. */
const standIn = (file: string, pack: string) => ({
  code: `import { catalogueIn } from '${LOADER}'; export default catalogueIn(${pack}, '${nameOf(file)}');`,
  moduleType: 'js',
  map: null,
});

const servePacks = (): Plugin => ({
  name: 'serve-message-packs',
  apply: 'serve',
  enforce: 'post',
  applyToEnvironment: ({ name }) => name === 'client',
  config: () => ({ define: { ALL_PACKS: [DEV_PACK] } }),
  transform: (_, id) => (isCatalogue(id) ? standIn(id, `'${DEV_PACK}'`) : undefined),
  hotUpdate({ file }) {
    if (TAGS.some((tag) => file.endsWith(`.${tag}.json`))) this.environment.hot.send({ type: 'full-reload' });
  },
  configureServer({ middlewares }) {
    for (const tag of TAGS) {
      middlewares.use(`/assets/words/${tag}/${DEV_PACK}.json`, (_, response) => {
        const files = readdirSync(ARCADE, { recursive: true, encoding: 'utf8' }).filter(isCatalogue);
        const paths = files.map((file) => normalizePath(join(ARCADE, file)));
        response.setHeader('Content-Type', 'application/json').end(packOf(paths, tag));
      });
    }
  },
});

/** A pack's name holds a hash of its content in every language, so that a browser may keep it for good. */
function packOfChunk(chunk: { name: string; moduleIds: string[] }) {
  const files = chunk.moduleIds.filter(isCatalogue);
  if (files.length === 0) return undefined;
  const sources = TAGS.map((tag) => packOf(files, tag));
  return { name: `${chunk.name}-${createHash('sha256').update(sources.join()).digest('hex').slice(0, 8)}`, sources };
}

const buildPacks = (): Plugin => ({
  name: 'build-message-packs',
  apply: 'build',
  enforce: 'post',
  config: () => ({ resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] } }),
  transform(code, id) {
    if (isCatalogue(id)) return standIn(id, 'THIS_PACK');
    // Vite sends every `import()` through this helper.
    if (!id.includes('vite/preload-helper')) return undefined;
    if (!code.includes('baseModule()')) this.error('Vite’s preload helper has changed. Update message-packs.ts.');
    const waiting = code.replace('baseModule()', 'baseModule().then(withWords)');
    return { code: `import { withWords } from '${LOADER}';${waiting}`, map: null };
  },
  renderChunk(code, chunk, _, { chunks }) {
    const pack = packOfChunk(chunk);
    pack?.sources.forEach((source, index) =>
      this.emitFile({ type: 'asset', fileName: `assets/words/${TAGS[index]}/${pack.name}.json`, source }),
    );
    const allNames = () => Object.values(chunks).flatMap((each) => packOfChunk(each)?.name ?? []);
    const named = code
      .replaceAll(/\bTHIS_PACK\b/g, () => JSON.stringify(pack!.name))
      .replaceAll(/\bALL_PACKS\b/g, () => JSON.stringify(allNames().sort()));
    return { code: named, map: null };
  },
});

export const messagePacks = () => [servePacks(), buildPacks()];
