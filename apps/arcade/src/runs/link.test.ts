import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { Refusal } from '../games/refusal.ts';
import { damagedText, SEEDED } from '../testing/damage.ts';
import { runOf } from '../testing/runs.ts';
import { judge } from './judge.ts';
import { readLink, writeLink } from './link.ts';
import { seal } from './packing.ts';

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
      expect(() => readLink(`#/run/${seal(bytes)}`)).toThrow(Refusal);
    }),
    SEEDED,
  );
});

describe('limits', () => {
  test('name the length of a link', () => {
    expect(() => readLink(`#/run/${'A'.repeat(32_000)}`)).toThrow('The link is past the limit of 32,000 characters.');
  });

  test('stop a small link that unpacks to something huge', () => {
    const bomb = `#/run/${seal(new Uint8Array(20_000_000))}`;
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
