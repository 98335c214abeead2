import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TAGS } from './messages/languages.ts';
import { faultsOf } from './messages/testing/faults.ts';
import { SHELVES } from './profile/model/goods.ts';

const PATHS = readdirSync(import.meta.dirname, { recursive: true });
const filesThat = (isWanted) =>
  PATHS.filter(isWanted).map((path) => [path, readFileSync(join(import.meta.dirname, path), 'utf8')]);

const isMessages = (path) => /\.[\w-]+\.json$/.test(path) && !path.startsWith('samples');
const FILES = new Map(filesThat(isMessages).map(([path, text]) => [path, JSON.parse(text)]));
const CATALOGUES = [...FILES].filter(([file]) => file.endsWith('.en.json'));
const translationOf = (catalogue, tag) => catalogue.replace('.en.json', `.${tag}.json`);
const SOURCES = filesThat((path) => /\.tsx?$/.test(path) && !/\.test\.|\btesting\b/.test(path));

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
  test('every language has each message, with its placeholders and the plural forms that it needs', () => {
    const faultsIn = (tag) => faultsOf(messages, FILES.get(translationOf(catalogue, tag)) ?? {}, tag);
    expect(TAGS.flatMap((tag) => faultsIn(tag).map((fault) => `${tag}: ${fault}`))).toEqual([]);
  });

  test('every message is used', () => {
    const patterns = usersOf(catalogue).flatMap(([, code]) => patternsIn(code));
    // A games night makes the ids of an award's messages from the id of the game's figure.
    const ids = Object.keys(messages).map((id) => /^award\.([^.]+)/.exec(id)?.[1] ?? id);
    expect(ids.filter((id) => !GOODS.includes(id) && !patterns.some((pattern) => pattern.test(id)))).toEqual([]);
  });
});

test('every translation is of a catalogue, into a listed language', () => {
  const known = CATALOGUES.flatMap(([catalogue]) => TAGS.map((tag) => translationOf(catalogue, tag)));
  expect([...FILES.keys()].filter((file) => !known.includes(file))).toEqual([]);
});

test.each([
  ['fr', 'Go', undefined, ['lacks a']],
  ['fr', undefined, 'Va', ['has a surplus a']],
  ['fr', '{name} won', '{nom} gagne', ['a lacks {name}', 'a has a surplus {nom}']],
  ['fr', '<b>Go</b>', 'Va', ['a lacks <b>']],
  ['fr', '{x, select, up {U} other {D}}', '{x, select, other {B}}', ['a lacks {x} up']],
  ['fr', '{n} days', '{n, plural, =1 {jour} other {jours}}', ['a lacks one in {n}']],
  ['de', '{n} days', '{n, plural, =1 {Tag} other {Tage}}', []],
  ['ja', '{n} days', '{n, plural, one {日} other {日}}', ['a has a surplus one in {n}']],
  ['fr', '{n}', '{n, selectordinal, other {#e}}', ['a lacks one in {n}']],
  ['fr', '{n}', '{n', [expect.stringContaining('does not parse')]],
])('the check of %s, given %s and %s, finds %j', (tag, english, translated, faults) => {
  const catalogue = (message) => (message ? { a: message } : {});
  expect(faultsOf(catalogue(english), catalogue(translated), tag)).toEqual(faults);
});
