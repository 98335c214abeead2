// B4.
import { expect, it } from 'vitest';
import { readName } from './names.ts';

function outcome(text) {
  try {
    return readName(text);
  } catch (error) {
    return error.code;
  }
}

it.each([
  ['  Calamity \t\n Jane ', 'Calamity Jane'],
  ['\u202eKid\u202c\u2066\u200f\u061c', 'Kid'],
  ['\u001b[31mRed\u0007\u009b', '[31mRed'],
  ['Jose\u0301', 'Jos\u00e9'],
  ['Kid\ud800', 'Kid'],
  [`x${'\u0301'.repeat(200)}`, `x${'\u0301'.repeat(4)}`],
  [`x${'\u0301\u200d'.repeat(200)}`, `x${'\u0301\u200d'.repeat(4)}`],
])('cleans %j', (text, name) => expect(outcome(text)).toBe(name));

it.each(['', '   ', '\u200b\u200d\ufeff', '\u3164\u115f', '\u2800', '\u0301', '\u{e0041}', '\u00ad'])(
  'sees nothing in %j',
  (text) => expect(outcome(text)).toBe('nameEmpty'),
);

it('counts 24 characters as a reader does', () => {
  const family = '👨‍👩‍👧‍👦';
  expect(outcome(family.repeat(24))).toBe(family.repeat(24));
  expect(outcome(family.repeat(25))).toBe('nameTooLong');
  expect(outcome(`x${'\u200d'.repeat(1000)}`)).toBe('nameTooLong');
});

it('leaves the names of people and places alone', () => {
  const scripts = ['محمد', 'می‌خواهم', 'שרה', 'श्रीकृष्ण', 'น้ำผึ้ง', '李小龙', '김민준', 'Nguyễn', 'Ødegård'];
  const lookalikes = ['Scunthorpe', 'Dickinson', 'Cassandra', 'Hancock', 'Annalise', 'Fukuda', 'Nazir', 'Yamashita'];
  const names = [...scripts, ...lookalikes, 'Grape Ape', 'Assassin', 'Matsushita', 'J. R. Ewing', 'Essex', 'Titus'];
  expect(names.map(outcome)).toEqual(names);
});

it.each(['fuck', 'FuUuCk', 'sh1t', 'f.u.c.k', 'f u c k', 'fu\u200dck', 'fück', 'ｆｕｃｋ', 'Hitler', 'Dickinson fuck'])(
  'refuses %j',
  (text) => expect(outcome(text)).toBe('nameNotAllowed'),
);
