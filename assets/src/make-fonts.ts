// Cuts each font into parts, of which a page fetches only those whose letters it shows.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { renameFont } from './files/font-names.ts';
import { lettersOf, MESSAGES } from './files/letters.ts';

/** Rye's licence reserves its name for the unchanged font, so our cut of it has its own. Barlow's reserves none. */
const FACES = [
  { family: 'Sundown Poster', original: 'Rye', weight: 400, style: 'normal' },
  { family: 'Barlow Condensed', weight: 600, style: 'normal' },
  { family: 'Barlow Condensed', weight: 800, style: 'normal' },
  { family: 'Barlow Condensed', weight: 800, style: 'italic' },
];

/** Code points in hexadecimal. */
const ASCII_AND_SIGNS = '20-7e a0 b0-b2 b7 bb d7 2013 2019 201c-201d 2026 2212';
const LATIN = '20-7e a0-329 2013-2014 2018-201a 201c-201e 2022 2026 2039-203a 20ac 2122 2212';
const JAPANESE = '3000-30ff 4e00-9fff ff00-ffef';

/** The Japanese fonts of Apple's systems, Windows, Android and Linux, bold where there is a choice. */
const SYSTEM_JAPANESE = [
  'HiraginoSans-W6',
  'HiraKakuProN-W6',
  'YuGothic-Bold',
  'Meiryo-Bold',
  'NotoSansCJKjp-Bold',
  'NotoSansJP-Bold',
  'NotoSansCJKjp-Regular',
  'IPAPGothic',
];
/** A Japanese letter fills its square, and would dwarf the narrow Latin ones beside it. */
const JAPANESE_SIZE = '86%';
/** What the lobby shows at first sight. */
const IN_LOBBY = /^messages\/lobby (?:links|card|room|night|daily)\.(?!.*label)|\/menu (?:title|tagline)$/;
/** Intl writes these in dates, and the settings name the language in any other. */
const DATE_LETTERS = '年月日、';
const NAME_OF_JAPANESE = '日本語';

/** Hinting is a third of each file, and does little at the arcade's sizes. Names 13 and 14 give the licence. */
const OPTIONS = {
  noHinting: true,
  preserveNameIds: [13, 14],
  keepFeatures: ['kern', 'tnum'],
};

const lettersIn = (ranges: string) =>
  ranges.split(' ').flatMap((range) => {
    const [first, last = first] = range.split('-').map((hex) => Number.parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
  });

function rangesOf(letters: readonly string[]): string {
  const codes = new Set(letters.map((letter) => letter.codePointAt(0)!).sort((a, b) => a - b));
  const starts = [...codes].filter((code) => !codes.has(code - 1));
  const ends = [...codes].filter((code) => !codes.has(code + 1));
  const written = starts.map((start, index) => [...new Set([start, ends[index]])].map((code) => code.toString(16)));
  return written.map((range) => `U+${range.join('-').toUpperCase()}`).join(', ');
}

const kebab = (name: string) => name.toLowerCase().replace(' ', '-');
const look = new URL('../look/', import.meta.url);

const readFont = (name: string, file: string) =>
  readFile(new URL(import.meta.resolve(`@fontsource/${name}/files/${name}-${file}.woff2`)));

/** Gives the cut's `src`. */
async function writeCut(name: string, font: Buffer, letters: readonly string[]) {
  const file = `fonts/${name}.woff2`;
  await writeFile(new URL(file, look), await subsetFont(font, letters.join(''), { ...OPTIONS, targetFormat: 'woff2' }));
  return `url('./${file}')`;
}

const rule = ({ family, weight, style }: (typeof FACES)[number], source: string, letters: string[], more = '') =>
  `@font-face {
  font-family: '${family}';
  font-weight: ${weight};
  font-style: ${style};
  font-display: swap;
  src: ${source};
  unicode-range: ${rangesOf(letters)};${more}
}\n`;

/** The basic part has the letters of every catalogue, and the other those that only a nickname may need. */
async function cutLatin(face: (typeof FACES)[number]) {
  const { family, original = family, weight, style } = face;
  const all = lettersIn(LATIN);
  const used = new Set([...lettersIn(ASCII_AND_SIGNS), ...lettersOf(MESSAGES)]);
  const parts = { basic: all.filter((each) => used.has(each)), accents: all.filter((each) => !used.has(each)) };
  const source = await readFont(kebab(original), `latin-${weight}-${style}`);
  const font = renameFont(
    await subsetFont(source, all.join(''), { ...OPTIONS, targetFormat: 'sfnt' }),
    original,
    family,
  );
  let css = '';
  for (const [part, letters] of Object.entries(parts))
    css += rule(face, await writeCut(`${kebab(family)}-${weight}-${style}-${part}`, font, letters), letters);
  return css;
}

/**
 * Japanese letters join each of our faces, so that no style or canvas need name another, and none is slanted or
 * thickened. They come from the system if it has them, and only otherwise from our cut.
 */
async function cutJapanese(name: string, letters: string[], range = letters, faces = FACES) {
  const cut = await writeCut(name, await readFont('m-plus-1p', 'japanese-700-normal'), letters);
  const source = [...SYSTEM_JAPANESE.map((font) => `local('${font}')`), cut].join(', ');
  return faces.map((face) => rule(face, source, range, `\n  size-adjust: ${JAPANESE_SIZE};`)).join('');
}

const writeCss = (file: string, rules: string[]) =>
  writeFile(new URL(file, look), `/* Written by \`pnpm fonts\`. */\n${rules.join('')}`);

/** Neither Latin font has a star. */
async function cutStar() {
  const cut = await writeCut('star', await readFont('m-plus-1p', '108-700-normal'), ['★']);
  return FACES.map((face) => rule(face, cut, ['★'])).join('');
}

await mkdir(new URL('fonts', look), { recursive: true });
await writeCss('fonts.css', [
  ...(await Promise.all(FACES.map(cutLatin))),
  await cutStar(),
  await cutJapanese('language-names', NAME_OF_JAPANESE.split(''), undefined, [FACES[1]]),
]);

const latin = new Set([...lettersIn(LATIN), '★']);
const messages = MESSAGES.filter(({ tag }) => tag === 'ja');
const beyondLatin = (some: readonly { text: string }[]) => lettersOf(some).filter((letter) => !latin.has(letter));
const first = beyondLatin(messages.filter(({ name }) => IN_LOBBY.test(name)));
const rest = beyondLatin([...messages, { text: DATE_LETTERS + NAME_OF_JAPANESE }]).filter(
  (each) => !first.includes(each),
);
// Where ranges overlap, the later rule is tried first.
await writeCss('japanese-fonts.css', [
  await cutJapanese('japanese-rest', rest, [...lettersIn(JAPANESE), ...rest]),
  await cutJapanese('japanese-lobby', first),
]);
