import { dirname, join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { SHELVES } from './profile/model/goods.ts';

const inSrc = (files) => Object.entries(files).map(([path, content]) => [join(path), content]);
const CATALOGUES = inSrc(import.meta.glob('./**/*.en.json', { eager: true, import: 'default' }));
const SOURCES = inSrc(
  import.meta.glob(['./**/*.{ts,tsx}', '!**/*.test.*', '!**/testing/**'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);

/** These ids are made wholly from data, so no source file spells them. */
const GOODS = Object.values(SHELVES).flatMap((goods) => goods.map(({ id }) => id.replace('/', '.')));

const importsOf = (file, code) => [...code.matchAll(/from '(\..*?)'/g)].map(([, path]) => join(dirname(file), path));

/** The files that hold a catalogue's `t`, and those that can hand it an id as data: all that runs without a page. */
function usersOf(catalogue) {
  const [module] = SOURCES.find(([file, code]) => importsOf(file, code).includes(catalogue));
  const game = /^games.[\w-]+.(?=messages)/.exec(catalogue)?.[0];
  const givesIds = (file) =>
    game
      ? file.startsWith(game) || /^games.common.party/.test(file)
      : /^(runs|night|profile|games.[\w-]+\.ts)/.test(file);
  return SOURCES.filter(([file, code]) => file === module || givesIds(file) || importsOf(file, code).includes(module));
}

/** What the code's strings can spell. In a template such as `item.${kind}`, a placeholder stands for one word; at the start, for a whole id. */
function patternsIn(code) {
  const strings = [...code.matchAll(/'([\w.-]+)'|`((?:[\w.-]|\$\{[^}]*\})+)`/g)].map(
    ([, plain, template]) => plain ?? template,
  );
  return strings
    .map((text) => text.split(/\$\{[^}]*\}/))
    .filter((parts) => /\w/.test(parts.join('')))
    .map(
      (parts) => new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join(parts[0] ? '[^.]+' : '.+')}$`),
    );
}

describe.each(CATALOGUES)('%s', (catalogue, messages) => {
  test('every message parses', () => {
    for (const [id, message] of Object.entries(messages)) expect(() => parse(message), id).not.toThrow();
  });

  test('every message is used', () => {
    const patterns = usersOf(catalogue).flatMap(([, code]) => patternsIn(code));
    // A games night makes the ids of an award's messages from the id of the game's figure.
    const ids = Object.keys(messages).map((id) => /^award\.([^.]+)/.exec(id)?.[1] ?? id);
    expect(ids.filter((id) => !GOODS.includes(id) && !patterns.some((pattern) => pattern.test(id)))).toEqual([]);
  });
});
