// Cuts each font in two, so that a page fetches accented letters only when a nickname has one.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { renameFont } from './files/font-names.ts';

/** Rye's licence reserves its name for the unchanged font, so our cut of it has its own. Barlow's reserves none. */
const FACES = [
  { family: 'Sundown Poster', original: 'Rye', weight: 400, style: 'normal' },
  { family: 'Barlow Condensed', weight: 600, style: 'normal' },
  { family: 'Barlow Condensed', weight: 800, style: 'normal' },
  { family: 'Barlow Condensed', weight: 800, style: 'italic' },
];

/** Code points in hexadecimal. The basic part is ASCII and the signs that the arcade's own text uses. */
const PARTS = {
  basic: '20-7e a0 b0-b2 b7 bb d7 2013 2019 201c-201d 2026 2212',
  accents: 'a1-af b3-b6 b8-ba bc-d6 d8-329 2014 2018 201a 201e 2022 2039-203a 20ac 2122',
};

/** Hinting is a third of each file, and does little at the arcade's sizes. Names 13 and 14 give the licence. */
const OPTIONS = {
  noHinting: true,
  preserveNameIds: [13, 14],
  keepFeatures: ['ccmp', 'kern', 'liga', 'mark', 'mkmk', 'tnum'],
};

function charactersIn(range: string): string {
  const [first, last = first] = range.split('-').map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

const kebab = (name: string) => name.toLowerCase().replace(' ', '-');

const look = new URL('../look/', import.meta.url);
await mkdir(new URL('fonts', look), { recursive: true });
let css = '/* Written by `pnpm fonts`. */\n';
for (const { family, original = family, weight, style } of FACES) {
  const name = kebab(original);
  const source = import.meta.resolve(`@fontsource/${name}/files/${name}-latin-${weight}-${style}.woff2`);
  for (const [part, list] of Object.entries(PARTS)) {
    const ranges = list.split(' ');
    const file = `fonts/${kebab(family)}-${weight}-${style}-${part}.woff2`;
    const cut = (font: Buffer, targetFormat: 'sfnt' | 'woff2') =>
      subsetFont(font, ranges.map(charactersIn).join(''), { ...OPTIONS, targetFormat });
    const unpacked = await cut(await readFile(new URL(source)), 'sfnt');
    await writeFile(new URL(file, look), await cut(renameFont(unpacked, original, family), 'woff2'));
    css += `@font-face {
  font-family: '${family}';
  font-weight: ${weight};
  font-style: ${style};
  font-display: swap;
  src: url('./${file}');
  unicode-range: ${ranges.map((range) => `U+${range.toUpperCase()}`).join(', ')};
}
`;
  }
}
await writeFile(new URL('fonts.css', look), css);
