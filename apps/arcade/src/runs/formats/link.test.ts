import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { damagedText, SEEDED } from '../../testing/damage.ts';
import { bytesOf, runOf } from '../../testing/runs.ts';
import { readRunFile, runsInFile } from './file.ts';
import { judge } from '../judging/judge.ts';
import { readLink, runsInMessage, writeLink } from './link.ts';
import { packBytes } from './packing.ts';

const SITE = 'https://example.org/games/sundown-arcade/';
const run = runOf('pairs');
const link = writeLink(run, SITE);
const start = link.indexOf('#/run/') + 6;

test.each(GAMES.map(({ id }) => id))('a link gives back a run of %s, confirmed', async (id) => {
  const played = runOf(id, {}, 3, '牛仔 Åsa');
  const read = readLink(writeLink(played, SITE));
  expect(read).toEqual(JSON.parse(JSON.stringify(played)));
  expect((await judge(read)).status).toBe('confirmed');
});

test.each([
  ['quick-draw', { mode: 'classic' }, 1000],
  ['pairs', { size: 'normal' }, 1000],
  ['rally', { mode: 'trial' }, 8000],
])('a link to %s %j is at most %i characters', (id, options, most) => {
  for (const seed of [1, 2, 4_000_000_000]) {
    expect(writeLink(runOf(id, options, seed, 'Calamity Jane'), SITE).length).toBeLessThanOrEqual(most);
  }
});

describe('after a chat app has been at it', () => {
  test.each([
    ['in spaces', `  ${link} \n`],
    ['in brackets', `(${link})`],
    ['in angle brackets', `<${link}>.`],
    ['as Markdown', `[my run](${link})`],
    ['in a message', `Beat this: ${link} if you can`],
    ['broken into lines', link.replace(/.{30}/g, '$&\r\n')],
    ['quoted in mail', link.replace(/.{72}/g, '$&\n> ')],
    ['with its breaks percent-encoded', link.replace(/.{60}/g, '$&%0D%0A%20')],
    ['inside a mail scanner’s address', `https://scan.example.org/?url=${encodeURIComponent(link)}&data=1`],
  ])('it opens %s', (_, message) => {
    expect(readLink(message)).toEqual(readLink(link));
  });

  test('it is incomplete wherever it is cut, also with an ellipsis', () => {
    for (let end = start; end < link.length; end++) {
      expect(() => readLink(link.slice(0, end))).toThrow(/incomplete/);
      expect(() => readLink(`(${link.slice(0, end)}…) see you`)).toThrow(/incomplete/);
    }
  });

  test('it is damaged if a character changed', () => {
    const at = start + 40;
    expect(() => readLink(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1))).toThrow(/damaged/);
  });
});

const caseOf = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url));
const MAIL = 'Howdy partner and how are the cows\n'.repeat(5000);
const hex = (sign) => sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');

/** Each takes a link, or what another has made of one. */
const LAYERS = {
  'a scanner’s address': (text) => `https://safe.example/?url=${encodeURIComponent(text)}&data=05`,
  'Markdown’s escapes': (text) => text.replace(/[\\_#*-]/g, '\\$&'),
  'numbered HTML entities': (text) => text.replace(/[&#/_-]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  'hexadecimal HTML entities': (text) => text.replace(/[&#/_-]/g, (sign) => `&#x${hex(sign)};`),
  'named HTML entities': (text) =>
    text.replace(/[&#/_]/g, (sign) => `&${{ '&': 'amp', '#': 'num', '/': 'sol', _: 'lowbar' }[sign]};`),
  'quoted-printable': (text) => text.replace(/[=#]/g, (sign) => `=${hex(sign)}`).replace(/.{73}/g, '$&=\r\n'),
  'JSON’s escapes': (text) => JSON.stringify({ text }).replaceAll('/', '\\/').replaceAll('#', '\\u0023'),
};

const REWRITINGS = {
  ...LAYERS,
  'percent-encoding, three times over': (text) => encodeURIComponent(encodeURIComponent(encodeURIComponent(text))),
  'Proofpoint’s second format': (text) =>
    `https://urldefense.example/v2/url?u=${text.replace(/[^a-z\d./]/gi, (sign) => `-${hex(sign)}`).replaceAll('/', '_')}&d=Dw`,
  'Proofpoint’s third format': (text) => `https://urldefense.example/v3/__${text.replace('#', '*')}__;Iw!!Ab$`,
  'breaks for HTML': (text) => `<p>${text.replace(/.{10}/g, '$&<wbr>')}</p>`,
  'word joiners': (text) => text.replace(/.{10}/g, '$&\u2060'),
  'typeset hyphens': (text) => text.replaceAll('--', '—').replaceAll('-', '\u2011'),
  'a shortened label': (text) => `<a href="${text}">${text.slice(0, 70)}...</a> [${text.slice(0, 55)}…](${text})`,
  'a label that is cut without a sign': (text) => `${text.slice(0, 80)} <${text}>`,
  'a long mail after it': (text) => `${text}\n${MAIL}`,
  'a long mail before it': (text) => `${MAIL}${text}`,
  'a reply that quotes it': (text) => `${text}\n\n${text.replace(/.{72}/g, '$&\n>> ')}`,
};

describe('an intact link', () => {
  const links = Array.from({ length: 12 }, (_, seed) => writeLink(runOf('pairs', {}, seed), SITE));

  test.each(['link-short-label.txt', 'link-markdown.txt', 'link-scanner.txt'])('opens from %s', async (name) => {
    expect((await judge(readRunFile(caseOf(name)))).status).toBe('confirmed');
    expect(readLink(caseOf(name).toString())).toEqual(readRunFile(caseOf(name)));
  });

  test.each(Object.entries(REWRITINGS))('opens with %s, pasted or in a file, and counts once', (_, rewrite) => {
    for (const plain of links) {
      expect(readRunFile(bytesOf(rewrite(plain)))).toEqual(readLink(plain));
      expect(runsInMessage(rewrite(plain)).map((read) => read())).toEqual([readLink(plain)]);
    }
  });

  test('opens under up to three different encodings', () => {
    const layers = fc.uniqueArray(fc.constantFrom(...Object.keys(LAYERS)), { maxLength: 3 });
    fc.assert(
      fc.property(fc.constantFrom(...links), layers, (plain, names) => {
        expect(readLink(names.reduce((text, name) => LAYERS[name](text), plain))).toEqual(readLink(plain));
      }),
      SEEDED,
    );
  });

  test('is offered beside the others in its file, and a broken one comes last', () => {
    const found = runsInFile(bytesOf([links[0].slice(0, -9), links[1], links[2], links[1], links[3]].join('\n')));
    expect(found.slice(0, -1).map((read) => read().seed)).toEqual([1, 2, 3]);
    expect(found[3]).toThrow('cut short');
  });
});

test('a cut link is not called changed, nor too long, for the mail that follows it', () => {
  expect(() => readLink(`${link.slice(0, -20)}\n${MAIL}`)).toThrow('cut short');
});

test('a damaged link is refused, or still gives the very same run', () => {
  fc.assert(
    fc.property(damagedText(link), (damaged) => {
      let read;
      try {
        read = readLink(damaged);
      } catch (error) {
        return error instanceof Refusal;
      }
      expect(read).toEqual(readLink(link));
      return true;
    }),
    SEEDED,
  );
});

test('well-sealed nonsense is refused', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(() => readLink(`#/run/${packBytes(bytes)}`)).toThrow(Refusal);
    }),
    SEEDED,
  );
});

describe('limits', () => {
  test('name the length of a link', () => {
    expect(() => readLink(`#/run/${'A'.repeat(32_000)}`)).toThrow('The link is past the limit of 32,000 characters.');
  });

  test('count the links in a text', () => {
    expect(() => readLink('#/run/'.repeat(1001))).toThrow('The text is past the limit of 1,000 links.');
  });

  test('bound the search of a huge mail, which may still begin with a link', () => {
    const attachment = 'QUJD'.repeat(500_000);
    expect(readRunFile(bytesOf(`${link}\n${attachment}`))).toEqual(readLink(link));
    expect(() => readLink(`${attachment}\n${link}`)).toThrow('no link to a run in its first 1,000,000 characters');
  });

  test('stop a small link that unpacks to something huge', () => {
    const bomb = `#/run/${packBytes(new Uint8Array(20_000_000))}`;
    expect(bomb.length).toBeLessThan(32_000);
    expect(() => readLink(bomb)).toThrow('The unpacked run is past the limit of 2,000,000 bytes.');
  });

  test('give no link for a run that is too long for one', () => {
    const actions = Array.from({ length: 40_000 }, (_, step) => ({
      step,
      at: step * 8,
      player: 0,
      type: 0,
      value: Math.floor(Math.sin(step * step) * 1000),
    }));
    expect(writeLink({ ...run, actions }, SITE)).toBeUndefined();
  });
});
