import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { trackInFile, trackInMessage, writeTrackLink } from '../../../runs/formats/track.ts';
import { bytesOf } from '../../../testing/runs.ts';
import { Refusal } from '../../refusal.ts';
import { drivingHash } from '../driving-hash.ts';
import { dressed } from '../testing/dressed.ts';
import { everything } from '../testing/everything.ts';
import { corner, SQUARE, square } from '../testing/square.ts';
import { checkPlan } from '../tracks/check/check-plan.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import { mirrorPlan } from '../tracks/mirror.ts';
import { surprise } from '../tracks/surprise/surprise.ts';
import { decodeTrack, encodeTrack, seal } from './code.ts';
import { fromNumbers, toNumbers } from './fields.ts';
import { writeTrackFile } from './file.ts';
import { openTrack } from './index.ts';
import { labelOf } from './label.ts';
import { readNumbers, writeNumber } from './numerals.ts';

const SITE = 'https://arcade.example.org/sundown/';
const RUNS = { seed: 18, numRuns: process.env.FULL ? 3000 : 100 };
const CODE = encodeTrack({ ...everything, name: 'All of it' });
const LINK = writeTrackLink(CODE, SITE);

const designOf = ({ key: _key, revision: _revision, medals: _medals, ...design }) => design;

/** A well-sealed code of anything at all, as a forger would make it. */
const forge = (numbers, hash = '0'.repeat(32)) => seal(hash + numbers.map(writeNumber).join(''));
const forgePlan = (plan) => forge(toNumbers({ name: '', ...plan }), drivingHash(plan));
const fileWith = (changes) => JSON.stringify({ format: 1, ...designOf(square()), ...changes });
const openFile = async (text) => openTrack(await trackInFile(bytesOf(text)));
const openMessage = async (text) => openTrack(await trackInMessage(text));

describe('a code', () => {
  const plans = [...TRACK_PLANS, everything, mirrorPlan(everything), surprise(1), surprise(2)];

  it.each(plans)('gives back $key unchanged, by way of a file too', async (plan) => {
    const code = encodeTrack({ ...plan, name: 'Copy' });
    expect(designOf(openTrack(code))).toStrictEqual({ ...designOf(plan), name: 'Copy' });
    expect(labelOf(code)).toEqual({ key: `custom-${drivingHash(plan)}`, name: 'Copy' });
    expect(await trackInFile(bytesOf(writeTrackFile(code)))).toBe(code);
  });

  it('spells numbers as the format says', () => {
    // 30 is the last digit; 31 is 0 and more (v), then 1; 961 is 31 × 31.
    expect([0, 30, 31, 32, 961].map(writeNumber)).toEqual(['0', 'u', 'v1', 'w1', 'vv1']);
    expect(readNumbers('0uv1w1vv1v')).toEqual([0, 30, 31, 32, 961]);
  });

  it('makes a link of at most 1,500 characters, however fully twenty corners are dressed', () => {
    const code = encodeTrack(dressed(20));
    expect(designOf(decodeTrack(code))).toEqual(dressed(20));
    expect(writeTrackLink(code, SITE).length).toBeLessThanOrEqual(1500);
  });

  it('keeps a draft whose road has faults, which then can’t be raced', () => {
    const code = encodeTrack(dressed());
    expect(decodeTrack(code).corners).toHaveLength(32);
    expect(() => openTrack(code)).toThrow('The track can’t be raced.');
  });

  it('rounds each number to its step, and its key is that of the rounded plan', () => {
    const rough = square({ shoulder: 3.54, corners: [corner(-0.4, -100.4), ...SQUARE.slice(1)] });
    expect(encodeTrack(rough)).toBe(encodeTrack(square()));
  });

  it.each([
    ['  Two\n lines ', 'Two lines'],
    ['<b>"=SUM(A1)"</b>', '<b>"=SUM(A1)"</b>'],
    ['a\u202eb\u0007', 'a\ufffdb\ufffd'],
    [`e${'\u0301'.repeat(200)}`, `e${'\u0301'.repeat(31)}`],
    ['İstanbul ıI ß ٣ 👩‍🚀', 'İstanbul ıI ß ٣ 👩‍🚀'],
  ])('holds the name %j as text', (name, kept) => {
    const code = encodeTrack(square({ name }));
    expect([decodeTrack(code).name, labelOf(code).name]).toEqual([kept, kept]);
  });

  it('is the same from a file that has an accent apart from its letter', async () => {
    expect((await openFile(fileWith({ name: 'Cafe\u0301' }))).name).toBe('Caf\u00e9');
  });

  it('asks nothing of the locale', () => {
    const asked = [
      ...['toLocaleLowerCase', 'toLocaleUpperCase', 'localeCompare'].map((name) => vi.spyOn(String.prototype, name)),
      vi.spyOn(Number.prototype, 'toLocaleString'),
      ...['Collator', 'NumberFormat', 'Segmenter'].map((name) => vi.spyOn(Intl, name)),
    ];
    writeTrackFile(encodeTrack({ ...everything, name: 'Iğdır' }));
    const calls = asked.flatMap(({ mock }) => mock.calls);
    vi.restoreAllMocks();
    expect(calls).toEqual([]);
  });
});

describe('a link', () => {
  const wrap = (width, between) => LINK.match(new RegExp(`.{1,${width}}`, 'g')).join(between);

  it.each(
    Object.entries({
      'in a sentence': `Try this (${LINK}), it is fun.`,
      'before the next line': `${LINK}\nSee you`,
      'wrapped and quoted': `> ${wrap(72, '\r\n> ')}\r\n> Bye`,
      'in quoted-printable': wrap(75, '=\r\n'),
      'with unseen marks': wrap(20, '\u200b'),
      'in HTML': `<a href="${LINK.replaceAll('/', '&#x2F;')}">${wrap(30, '<wbr>')}</a>`,
      'under a short label': `[${LINK.slice(0, 70)}…](${LINK})`,
      'through a scanner': `https://scan.example/?url=${encodeURIComponent(LINK)}&data=05`,
      'through Proofpoint': `https://urldefense.example/v2/url?u=https-3A__arcade_-23_track_${CODE}&d=Dw`,
      'as a bare code': ` ${CODE.slice(0, 60)}\n${CODE.slice(60)}`,
      'before a longer link to another track': `${LINK} or ${writeTrackLink(encodeTrack(dressed()), SITE)}`,
    }),
  )('opens %s', async (_, message) => {
    expect(await trackInMessage(message)).toBe(CODE);
  });

  it('is refused as cut short wherever it is cut', async () => {
    for (let length = 0; length < CODE.length; length++) {
      await expect(trackInMessage(`#/track/${CODE.slice(0, length)}`)).rejects.toMatchObject({ code: 'link.cutShort' });
    }
    await expect(trackInMessage(`${LINK.slice(0, -3)} see you`)).rejects.toThrow('cut short');
  });

  it('is refused as damaged whichever letter is changed', async () => {
    for (const [index, letter] of Array.from(CODE).entries()) {
      const changed = CODE.slice(0, index) + (letter === 'e' ? '2' : 'e') + CODE.slice(index + 1);
      await expect(trackInMessage(`#/track/${changed}`), `at ${index}`).rejects.toThrow('The link is damaged');
    }
  });

  it('says so if it is from a newer release', async () => {
    await expect(trackInMessage(seal(CODE.slice(12), 2))).rejects.toThrow('a newer Sundown Arcade (format 2)');
  });
});

describe('a hostile track is refused by name', () => {
  const far = square({ corners: [corner(0, -100), corner(1_000_000, -100), ...SQUARE.slice(2)] });
  const doubled = square({ corners: [SQUARE[0], ...SQUARE] });
  const crates = Array.from({ length: 100_000 }, () => 50);

  it.each([
    ['doubled corners', doubled, 'Corner 1: It is too close to the next corner.'],
    ['a side of 1,000 km', far, 'Corner 2: “x” must be a number from -500 to 500.'],
    ['no corners', square({ corners: [] }), 'It has fewer than three corners.'],
    ['seven rows of crates', square({ crates: crates.slice(-7) }), 'It has more than 6 rows of crates.'],
    ['a crate past the lap', square({ crates: [1999] }), 'Row of crates 1: It lies beyond the end of the lap.'],
  ])('with %s', async (_, plan, reason) => {
    await expect(openMessage(forgePlan(plan))).rejects.toThrow(reason);
    await expect(openFile(fileWith(designOf(plan)))).rejects.toThrow(reason);
  });

  it('with 100,000 crates', async () => {
    const numbers = toNumbers({ ...square({ crates }), name: '' }).slice(0, 1000);
    await expect(openMessage(forge(numbers))).rejects.toThrow('more than 6 rows of crates');
    await expect(openFile(fileWith({ crates }))).rejects.toThrow('more than 6 rows of crates');
  });

  it('with NaN, or a number without end', async () => {
    const reason = '“width” must be a number from 10 to 26.';
    expect(() => encodeTrack(square({ width: NaN }))).toThrow(reason);
    for (const width of [null, 'NaN', '16']) await expect(openFile(fileWith({ width }))).rejects.toThrow(reason);
    await expect(openFile(fileWith({ width: 11 }).replace('11', 'NaN'))).rejects.toThrow('it is not JSON');
    // These digits come to 0 × Infinity.
    const rest = toNumbers({ ...square(), name: '' })
      .slice(2)
      .map(writeNumber)
      .join('');
    await expect(openMessage(seal(`${'0'.repeat(33)}${'v'.repeat(300)}0${rest}`))).rejects.toThrow(reason);
  });

  it('with the hash of another track, a hidden tail, or a name that is not tidy', async () => {
    const numbers = toNumbers({ ...square(), name: '' });
    const hash = drivingHash(square());
    expect(forge(numbers, hash)).toBe(encodeTrack(square()));
    for (const code of [
      forge(numbers, drivingHash(everything)),
      forge([...numbers, 0], hash),
      forge([1, 7, ...numbers.slice(1)], hash),
    ])
      await expect(openMessage(code)).rejects.toMatchObject({ code: 'track.noTrack' });
  });

  it.each([
    [{ hazzards: [] }, 'a track has no “hazzards”'],
    [{ corners: [corner(0, -100, { bnak: 5 }), ...SQUARE.slice(1)] }, 'a track has no “corners.0.bnak”'],
    [{ medals: { gold: 999_000 } }, 'a track has no “medals”'],
    [{ jumps: undefined }, '“jumps” is missing'],
    [{ look: { ...square().look, theme: 'Moon!' } }, '“theme” is missing, or is nothing that this arcade knows'],
    [{ name: 7 }, '“name” is not valid'],
    [{ format: '1' }, '“format” is not valid: it is the text “1”'],
    [{ format: undefined }, '“format” is missing'],
    [{ format: 2 }, 'a newer Sundown Arcade (format 2)'],
  ])('in a file with %j', async (changes, reason) => {
    await expect(openFile(fileWith(changes))).rejects.toThrow(reason);
  });
});

describe('fuzzing gives a refusal in words, or a sound track with one code', () => {
  async function expectSoundOrRefused(open) {
    const plan = await open().catch((error) => error);
    if (plan instanceof Refusal) expect(plan.message).not.toMatch(/undefined|\[object/);
    else if (plan instanceof Error) throw plan;
    else expect([checkPlan(plan), decodeTrack(encodeTrack(plan))]).toEqual([[], plan]);
  }

  it('of well-sealed numbers', async () => {
    const number = fc.oneof(fc.nat(40), fc.nat(2100), fc.maxSafeNat());
    const edit = fc.tuple(fc.nat(200), fc.nat(2), fc.array(number, { maxLength: 2 }));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const numbers = toNumbers({ ...everything, name: 'Fuzz' });
        for (const [at, dropped, added] of edits) numbers.splice(at, dropped, ...added);
        expect(labelOf(forge(numbers)).name).not.toMatch(/\p{Cc}/u);
        // With the hash that fits, so that the road is checked too.
        return expectSoundOrRefused(async () => openTrack(forge(numbers, drivingHash(fromNumbers(numbers)))));
      }),
      RUNS,
    );
  });

  it('of any text after the mark', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^[0-9a-zA-Z]{0,200}$/).map((body) => seal(body)),
    );
    await fc.assert(
      fc.asyncProperty(text, (tail) => expectSoundOrRefused(() => openMessage(`#/track/${tail}`))),
      RUNS,
    );
  });

  it('of a file with any value in any place', async () => {
    const pathsIn = (value) =>
      value instanceof Object
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const whole = JSON.parse(writeTrackFile(encodeTrack({ ...everything, look: TRACK_PLANS[0].look })));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double({ min: -30, max: 300 }), fc.constant(undefined));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(whole)), value, (path, replacement) => {
        const file = structuredClone(whole);
        path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = replacement;
        return expectSoundOrRefused(() => openFile(JSON.stringify(file)));
      }),
      RUNS,
    );
  });
});
