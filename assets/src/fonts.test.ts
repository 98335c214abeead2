import { readdirSync } from 'node:fs';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import { namesOf } from './files/font-names.ts';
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
