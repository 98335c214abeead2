import { afterEach, expect, test } from 'vitest';
import { createCatalogue } from './catalogue.ts';
import { ENGLISH, setLanguage } from './language.ts';
import { bestMatch } from './languages.ts';

const FILES = import.meta.glob('./{common,lobby}.*.json', { eager: true, import: 'default' });

afterEach(() => setLanguage(ENGLISH));

test.each([
  [['pt-PT'], 'pt-BR'],
  [['es-MX', 'en'], 'es'],
  [['en-GB', 'de'], 'en'],
  [['tr', 'nl', 'FR-ca', 'de'], 'fr'],
  [['', 'constructor', 'ja_JP'], 'ja'],
  [['ar'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, tag) => expect(bestMatch(wanted)).toBe(tag));

function wordsIn(tag, name) {
  setLanguage({ ...ENGLISH, tag });
  return createCatalogue(FILES[`./${name}.${tag}.json`]);
}

test.each([
  ['en', '1st 2nd 3rd 4th 5th 6th'],
  ['es', '1.º 2.º 3.º 4.º 5.º 6.º'],
  ['pt-BR', '1º 2º 3º 4º 5º 6º'],
  ['fr', '1er 2e 3e 4e 5e 6e'],
  ['de', '1. 2. 3. 4. 5. 6.'],
  ['ja', '1位 2位 3位 4位 5位 6位'],
])('L2: places in %s are %s', (tag, places) => {
  const t = wordsIn(tag, 'common');
  expect([1, 2, 3, 4, 5, 6].map((place) => t('place', { place })).join(' ')).toBe(places);
});

test.each([
  ['en', ['0 coins', '1 coin', '2 coins', '21 coins']],
  ['es', ['0 monedas', '1 moneda', '2 monedas', '21 monedas']],
  ['pt-BR', ['0 moedas', '1 moeda', '2 moedas', '21 moedas']],
  ['fr', ['0 pièce', '1 pièce', '2 pièces', '21 pièces']],
  ['de', ['0 Münzen', '1 Münze', '2 Münzen', '21 Münzen']],
  ['ja', ['0コイン', '1コイン', '2コイン', '21コイン']],
])('L2: counts in %s are %j', (tag, counts) => {
  const t = wordsIn(tag, 'lobby');
  const said = [0, 1, 2, 21].map((coins) => t('coins.link', { coins }).split(/[,、]/)[0].replace(/\s/, ' '));
  expect(said).toEqual(counts);
});
