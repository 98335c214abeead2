import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import loops from '../loops.json' with { type: 'json' };
import { BANK_JOB_EFFECTS } from './effects/bank-job.ts';
import { DRIVING_EFFECTS } from './effects/driving.ts';
import { HAZARD_EFFECTS } from './effects/hazards.ts';
import { ITEM_EFFECTS } from './effects/items.ts';
import { NIGHT_EFFECTS } from './effects/night.ts';
import { PAIRS_EFFECTS } from './effects/pairs.ts';
import { QUICK_DRAW_EFFECTS } from './effects/quick-draw.ts';
import { SHELL_EFFECTS } from './effects/shell.ts';
import { EFFECTS, NAMES, record, THEMES } from './recordings.ts';
import { highpass } from './synth/filters.ts';
import { loudestMoment, overallLoudness } from './synth/loudness.ts';
import { toHertz } from './synth/notation.ts';
import { fromDecibels, mix, peakOf, SAMPLE_RATE } from './synth/signal.ts';
import { decode, readAsset } from './testing/decode.ts';
import { between, semitonesFrom, strongestOf } from './testing/pitch.ts';
import { MUSIC_LOUDNESS, secondsAt } from './themes/score.ts';

const { FULL } = process.env;
const effects = Object.keys(EFFECTS);
const themes = Object.keys(THEMES);

const rms = (signal) => Math.sqrt(signal.reduce((sum, sample) => sum + sample * sample, 0) / signal.length);
const bytesOf = (names) => names.reduce((sum, name) => sum + readAsset(`${name}.ogg`).length, 0);

/** What follows the loop's end must be what follows its start, and neither side of the seam may be a hole. */
function expectSeamless(name, channel) {
  const start = loops[name].start / 1000;
  const end = start + loops[name].length / 1000;
  const [atStart, atEnd] = [start, end].map((time) => between(channel, time - 0.02, time + 0.04));
  const likeness = atStart.reduce((sum, sample, index) => sum + sample * atEnd[index], 0) / atStart.length;
  expect(likeness / (rms(atStart) * rms(atEnd))).toBeGreaterThan(0.7);
  expect(rms(between(channel, end - 0.02, end))).toBeGreaterThan(rms(channel) / 20);
  expect(rms(between(channel, start, start + 0.02))).toBeGreaterThan(rms(channel) / 20);
}

describe.each(['ogg', 'mp3'])('decoded from %s', (format) => {
  test.each(effects)('%s is at its level in the mix, unclipped, and ends cleanly', async (name) => {
    const [signal] = await decode(`sounds/${name}`, format);
    expect(Math.abs(loudestMoment([signal]) - EFFECTS[name].loudness)).toBeLessThan(1.5);
    expect(peakOf(signal)).toBeLessThan(1);
    if (EFFECTS[name].loop) expectSeamless(`sounds/${name}`, signal);
    else expect(peakOf(signal.subarray(-24))).toBeLessThan(fromDecibels(-45));
  });

  test.runIf(FULL || format === 'ogg').each(themes)(
    'the %s theme is at its level and loops on the bar',
    async (name) => {
      const sides = await decode(`music/${name}`, format);
      const { bars, beatsPerMinute } = THEMES[name];
      expect(loops[`music/${name}`].length).toBeCloseTo((bars * 4 * 60_000) / beatsPerMinute, 1);
      expect(Math.abs(overallLoudness(sides) - MUSIC_LOUDNESS)).toBeLessThan(1);
      for (const side of sides) {
        expect(peakOf(side)).toBeLessThan(fromDecibels(-3));
        expectSeamless(`music/${name}`, side);
      }
    },
  );
});

test.each(themes)('the tune of the %s theme stands out, at its written pitch', async (name) => {
  const music = mix(...(await decode(`music/${name}`, 'ogg')));
  const score = THEMES[name];
  const notes = score.parts[0].notes.filter((note) => note.length >= 2);
  const heard = notes.filter(({ start, pitch }) => {
    const time = loops[`music/${name}`].start / 1000 + secondsAt(score, start);
    const neighbours = semitonesFrom(pitch - 2, 5);
    return strongestOf(between(music, time + 0.06, time + 0.3), neighbours) === neighbours[2];
  });
  expect(heard.length / notes.length).toBeGreaterThan(0.9);
});

test('the draw is the loudest sound, is at half its peak within 2 ms, and has one clear pitch', async () => {
  const [draw] = await decode('sounds/draw', 'ogg');
  expect(effects.filter((name) => EFFECTS[name].loudness >= EFFECTS.draw.loudness)).toEqual(['draw']);
  expect(draw.findIndex((sample) => Math.abs(sample) > peakOf(draw) / 2) / SAMPLE_RATE).toBeLessThan(0.002);
  expect(strongestOf(draw, semitonesFrom(60, 48))).toBe(880);
});

test('lap, best lap and finish each keep to a chord of G', async () => {
  for (const name of ['lap', 'best-lap', 'finish']) {
    const [signal] = await decode(`sounds/${name}`, 'ogg');
    for (const time of [0, 0.1, 0.2, 0.3, 0.4]) {
      const hertz = strongestOf(between(signal, time + 0.01, time + 0.09), semitonesFrom(60, 48));
      const step = Math.round(12 * Math.log2(hertz / toHertz('G1'))) % 12;
      expect([0, 4, 7], `${name} at ${time} s`).toContain(step);
    }
  }
});

test("each game's effects, with the shell's, take at most 110 kB", () => {
  const rally = { ...DRIVING_EFFECTS, ...ITEM_EFFECTS };
  for (const game of [rally, HAZARD_EFFECTS, QUICK_DRAW_EFFECTS, PAIRS_EFFECTS, BANK_JOB_EFFECTS, NIGHT_EFFECTS]) {
    expect(bytesOf(Object.keys({ ...SHELL_EFFECTS, ...game }).map((name) => `sounds/${name}`))).toBeLessThanOrEqual(
      110_000,
    );
  }
});

test.each(['bell', 'train', 'hooves', 'carts', 'rumble'])(
  '%s warns on a small speaker too: within 6 dB without its bass',
  async (name) => {
    const [signal] = await decode(`sounds/${name}`, 'ogg');
    expect(loudestMoment([highpass(signal, 300)])).toBeGreaterThan(loudestMoment([signal]) - 6);
  },
);

test('the bell strikes every 400 ms, a low rises and sinks, and a fall drops by over an octave', async () => {
  const [[bell], [lowing], [fall]] = await Promise.all(
    ['bell', 'lowing', 'fall'].map((name) => decode(`sounds/${name}`, 'ogg')),
  );
  for (const stroke of [0.08, 0.48]) {
    expect(rms(between(bell, stroke, stroke + 0.05))).toBeGreaterThan(
      2 * rms(between(bell, stroke - 0.07, stroke - 0.02)),
    );
  }
  const [first, highest, last] = [0, 0.25, 0.95].map((time) =>
    strongestOf(between(lowing, time, time + 0.1), semitonesFrom(43, 12)),
  );
  expect(highest).toBeGreaterThan(Math.max(first, last));
  const [high, low] = [0.02, 0.62].map((time) => strongestOf(between(fall, time, time + 0.04), semitonesFrom(60, 48)));
  expect(high).toBeGreaterThan(2 * low);
});

describe('the committed files', () => {
  test('are the ones that the script makes, and no others', () => {
    const files = ['sounds', 'music'].flatMap((folder) =>
      readdirSync(new URL(`../${folder}`, import.meta.url)).map((file) => `${folder}/${file}`),
    );
    expect(new Set(files)).toEqual(new Set(NAMES.flatMap((name) => [`${name}.ogg`, `${name}.mp3`])));
  });

  test.each(FULL ? NAMES : ['sounds/draw', 'sounds/engine', 'sounds/celebration'])(
    '%s is the same, byte for byte',
    async (name) => {
      const { ogg, mp3, loop } = await record(name);
      expect(readAsset(`${name}.ogg`).equals(ogg)).toBe(true);
      expect(readAsset(`${name}.mp3`).equals(mp3)).toBe(true);
      expect(loops[name]).toEqual(loop);
    },
  );
});

test('an unknown name is refused, with the choices', async () => {
  await expect(record('sounds/moo')).rejects.toThrow(/no "sounds\/moo".*sounds\/lap/);
});
