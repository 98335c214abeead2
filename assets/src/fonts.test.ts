import { readdirSync } from 'node:fs';
import { create as openFont } from 'fontkit';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import { namesOf } from './files/font-names.ts';
import { lettersOf, MESSAGES } from './files/letters.ts';
import { readAsset } from './testing/decode.ts';

const COPYRIGHT_ID = 0;

test.each(readdirSync(new URL('../look/fonts', import.meta.url)))(
  '%s keeps its copyright notice, and bears no name that the notice reserves',
  async (file) => {
    const names = namesOf(await subsetFont(readAsset(`look/fonts/${file}`), 'a', { targetFormat: 'sfnt' }));
    const [notice, ...others] = names;
    expect(notice).toMatchObject({ id: COPYRIGHT_ID, text: expect.stringContaining('Copyright') });
    const reserved = [...notice.text.matchAll(/Reserved Font Name (\w+)/g)].map(([, name]) => name);
    expect(others.filter(({ text }) => reserved.some((name) => text.includes(name)))).toEqual([]);
  },
);

const RULES = ['fonts.css', 'japanese-fonts.css']
  .flatMap((file) => readAsset(`look/${file}`).toString().split('@font-face').slice(1))
  .map((rule) => ({
    face: /family: (.*);\s*font-weight: (.*);\s*font-style: (.*);/.exec(rule).slice(1).join(' '),
    font: openFont(readAsset(`look/${/url\('\.\/(.*?)'/.exec(rule)[1]}`)),
    ranges: [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, from, to = from]) =>
      [from, to].map((hex) => Number.parseInt(hex, 16)),
    ),
  }));

test.each([...new Set(RULES.map(({ face }) => face))])('%s has every letter of every catalogue', (face) => {
  const has = (code) =>
    RULES.some(
      (rule) =>
        rule.face === face &&
        rule.ranges.some(([from, to]) => from <= code && code <= to) &&
        rule.font.hasGlyphForCodePoint(code),
    );
  // A browser makes any kind of space from the plain one.
  const letters = lettersOf(MESSAGES).filter((letter) => /\S/.test(letter));
  expect(letters).toEqual(expect.arrayContaining(['A', 'ß', 'É', 'ー']));
  expect(
    letters.filter((letter) => !has(letter.codePointAt(0))),
    'run `pnpm fonts`, or use other letters',
  ).toEqual([]);
});
