import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

const PARSER = '@formatjs/icu-messageformat-parser';

/** Parses the message catalogues while the site is built, so that it ships without the parser. */
export const parseMessages = (): Plugin => ({
  name: 'parse-messages',
  apply: 'build',
  enforce: 'pre',
  config: () => ({ resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] } }),
  transform(code, id) {
    if (!id.endsWith('.en.json')) return undefined;
    const messages = Object.entries(JSON.parse(code) as Record<string, string>);
    // Plain words are smaller as they are.
    return JSON.stringify(
      Object.fromEntries(messages.map(([key, text]) => [key, /[{<']/.test(text) ? parse(text) : text])),
    );
  },
});
