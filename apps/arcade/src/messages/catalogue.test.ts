import { afterEach, expect, test } from 'vitest';
import { createCatalogue } from './catalogue.ts';
import { formatNumber, formatPlace, formatRaceTime, formatSigned } from './format.ts';
import { ENGLISH, setLanguage } from './language.ts';
import { PSEUDO } from './pseudo.ts';

const say = createCatalogue({
  plain: 'Play',
  cards: '{name} has {count, plural, =0 {no cards} one {# card} other {# cards}}',
  marked: 'Press <key>Fire</key> now',
});

afterEach(() => setLanguage(ENGLISH));

test('a plural takes the form for its count', () => {
  const words = [0, 1, 2100].map((count) => say('cards', { name: 'Kid', count }));
  expect(words).toEqual(['Kid has no cards', 'Kid has 1 card', 'Kid has 2,100 cards']);
});

test.each(['{count}', '<b>x</b>', '#', "'{", String.raw`\u202e`, '$&'])('the name %s stays text', (name) => {
  expect(say('cards', { name, count: 1 })).toBe(`${name} has 1 card`);
});

test('markup wraps its words in whatever the caller makes', () => {
  expect(say.rich('marked', { key: (content) => ({ content }) })).toEqual(['Press ', { content: ['Fire'] }, ' now']);
});

test('a stored phrase that is unknown or incomplete gives no words', () => {
  const phrases = [{ id: 'plain' }, { id: 'gone' }, { id: 'constructor' }, { id: 'cards' }];
  expect(phrases.map((phrase) => say.phrase(phrase))).toEqual(['Play', '', '', '']);
});

test('the pseudo-language reaches labels declared before it, and leaves values alone', () => {
  const label = say.later('plain');
  expect(label()).toBe('Play');
  setLanguage(PSEUDO);
  expect([label(), say('cards', { name: 'Kid', count: 2 })]).toEqual(['Ṕĺááýý', 'Kid ĥááš 2 çááŕďš']);
});

test('figures follow the language', () => {
  const figures = () => [formatNumber(3202), formatSigned(-50), formatSigned(0), formatRaceTime(112_306)];
  expect(figures()).toEqual(['3,202', '−50', '0', '1:52.306']);
  expect([1, 2, 3, 4, 11, 21].map(formatPlace)).toEqual(['1st', '2nd', '3rd', '4th', '11th', '21st']);
  setLanguage({ ...ENGLISH, tag: 'de' });
  expect(figures()).toEqual(['3.202', '−50', '0', '1:52,306']);
});
