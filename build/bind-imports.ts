import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import (\{[^}]*\}) from "([^"]+)";/gm;

/**
 * Vitest reads an import through a getter at every use, which makes a game's rules far slower than they are in Node or a
 * browser. This reads each import once, which is safe because the source has no cycles. A module that exports a `let` is
 * left alone, as its value may change.
 */
export const bindImports: Plugin = {
  name: 'bind-imports',
  enforce: 'post',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /\.test\.ts$/ } },
    async handler(code, id) {
      let bound = code;
      for (const [statement, names, from] of code.matchAll(NAMED_IMPORT)) {
        const path = (await this.resolve(from, id))?.id;
        if (!path?.endsWith('.ts') || /^export let /m.test(readFileSync(path, 'utf8'))) continue;
        bound = bound.replace(statement, () => `const ${names.replaceAll(' as ', ': ')} = await import("${from}");`);
      }
      // Every line stays where it was, and so does the source map.
      return { code: bound, map: null };
    },
  },
};
