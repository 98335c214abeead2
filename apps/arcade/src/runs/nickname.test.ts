import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { SEEDED } from '../testing/damage.ts';
import { runOf } from '../testing/runs.ts';
import { readLink, writeLink } from './formats/link.ts';
import { charactersOf, cleanNickname } from './nickname.ts';

/** Each is one character to its reader. */
const CHARACTERS = [
  'K',
  ' ',
  'e\u0323\u0302',
  '牛',
  'ｶﾞ',
  '\u1112\u1161\u11ab',
  'क्षि',
  'น้ำ',
  'ی\u200c',
  '👍🏽',
  '❤️',
  '1️⃣',
  '🇳🇿',
  '👨‍👩‍👧‍👦',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
];

const withoutSegmenter = () => vi.stubGlobal('Intl', Object.create(Intl, { Segmenter: { value: undefined } }));
afterEach(() => vi.unstubAllGlobals());

test('without Intl.Segmenter, a name still splits into the characters that a reader sees', () => {
  withoutSegmenter();
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...CHARACTERS)), (characters) => {
      expect(charactersOf(characters.join(''))).toEqual(characters);
    }),
    SEEDED,
  );
});

test('without Intl.Segmenter, a link opens and a nickname keeps its limit', () => {
  const player = '👨‍👩‍👧‍👦'.repeat(24);
  const link = writeLink(runOf('pairs', {}, 7, player), '');
  withoutSegmenter();
  expect(readLink(link).player).toBe(player);
  expect(() => cleanNickname(`${player}x`)).toThrow('past the limit of 24 characters');
});
