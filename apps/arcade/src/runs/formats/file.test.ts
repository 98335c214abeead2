import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { damagedJson, damagedText, resaved, SEEDED } from '../../testing/damage.ts';
import { bytesOf, runOf } from '../../testing/runs.ts';
import { describeGame, describeScore } from '../describe.ts';
import { readRunFile, writeRunFile } from './file.ts';
import { describeJudgement } from '../judging/findings.ts';
import { judge } from '../judging/judge.ts';
import { writeLink } from './link.ts';

const run = runOf('pairs');
const text = writeRunFile(run);
const read = (content) => readRunFile(bytesOf(content));
const edited = (change) => read(JSON.stringify({ ...JSON.parse(text), ...change }));

test.each(Object.entries(resaved(text)))('a run file opens %s', (_, bytes) => {
  expect(readRunFile(bytes)).toEqual(run);
});

test('a run file opens inside the code fence of a chat', () => {
  expect(read(`\`\`\`json\r\n${text}\`\`\`\r\n`)).toEqual(run);
});

test('a run file opens with comment lines, and a nickname that looks like one stays', () => {
  const named = { ...run, player: '// Kid' };
  expect(read(`// My best\r\n${writeRunFile(named).replace('\n', '\n  // Who\n')}// Bye`)).toEqual(named);
});

test.each([
  [`My best\r\n${text}`, 'it begins with “My best”, not with “{”'],
  [text.replace('"seed": 7', '"seed": NaN'), /not JSON \(.*NaN/],
  [text.replace('"seed": 7', '"seed": "7"'), '“seed” is not valid: it is the text “7”.'],
  [text.replace('"Kid"', 'null'), '“player” is not valid: it is null.'],
])('a slip in editing is named, case %#', (slipped, message) => {
  expect(() => read(slipped)).toThrow(message);
});

test('a file may hold a link', () => {
  expect(read(`Beat this: ${writeLink(run, 'https://example.org/')}\n`)).toEqual(run);
});

test('a file is incomplete wherever it is cut', () => {
  for (let end = 1; end < text.trim().length; end++) expect(() => read(text.slice(0, end))).toThrow(/cut short/);
});

test('a changed score, seed or log is called edited', async () => {
  const { actions } = JSON.parse(text);
  for (const change of [{ result: { ...run.result, score: 9999 } }, { seed: 8 }, { actions: actions.slice(0, -2) }]) {
    expect(describeJudgement(await judge(edited(change))).message).toMatch(/^This run was edited\. \w.*\.$/);
  }
});

test('a run of older rules still shows its score, but not as confirmed', async () => {
  expect(await judge(edited({ rulesVersion: 0 }))).toMatchObject({ status: 'unchecked', score: run.result.score });
});

test.each(GAMES)('a run of $id with a junk result and no options can be described and shared', async ({ id }) => {
  const junk = [{}, { score: -5, mode: 'classic', shots: [], races: [{ rows: [{ player: 0, time: -5, laps: [] }] }] }];
  for (const result of junk) {
    const judged = await judge(edited({ game: id, rulesVersion: 0, options: {}, result }));
    expect(judged).toMatchObject({ status: 'unchecked', score: undefined });
    expect(describeScore(judged.game, judged.run, judged.score)).toMatch(/^a game of/);
    expect(describeGame(judged.game, judged.run)).not.toMatch(/undefined/);
  }
});

test.each([
  [{ result: JSON.parse(`${'{"a":'.repeat(33)}0${'}'.repeat(33)}`) }, /past the limit of 32 levels/],
  [{ game: 'poker' }, /does not have: “poker”/],
  [{ options: { size: 'vast' } }, /no size “vast”/],
  [{ format: 2 }, /newer Sundown Arcade/],
  [{ seed: -1 }, /damaged: “seed” is not valid/],
  [{ steps: 900_001 }, /past the limit of 900,000 steps/],
  [{ player: 'x'.repeat(25) }, /nickname is past the limit of 24 characters/],
  [{ actions: [[5, 0, 0, 0]] }, /damaged: “actions.0/],
  [
    {
      actions: [
        [5, 40, 0, 0, 0],
        [1, 8, 0, 0, 0],
      ],
    },
    'The run is damaged: input 2 is out of order.',
  ],
])('%j is refused by name', async (change, message) => {
  await expect(async () => judge(edited(change))).rejects.toThrow(message);
});

test('too large a file, and too many actions, are refused by their limits', () => {
  expect(() => readRunFile(new Uint8Array(8_000_001))).toThrow('past the limit of 8,000,000 bytes');
  expect(() => edited({ actions: Array(200_001).fill(0) })).toThrow(/past the limit of 200,?000/);
});

test('a nickname keeps its script and its markup, and loses its control characters', () => {
  const names = ['<b>Kid</b>', 'راعي البقر', '👨‍👩‍👧‍👦'.repeat(24), 'Nguyễn'];
  expect(names.map((player) => edited({ player }).player)).toEqual(names);
  expect(edited({ player: 'a\u001b[2J\u009b\nb\u202e' }).player).toBe('a\ufffd[2J\ufffd\ufffdb\ufffd');
});

test('a damaged file is refused or judged, and never confirms a score that was not played', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(damagedText(text), damagedJson(JSON.parse(text))), async (damaged) => {
      try {
        const { status, score } = await judge(read(damaged));
        return status !== 'confirmed' || score === run.result.score;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    SEEDED,
  );
});

test('a race on an earlier revision of its track is not called edited', async () => {
  const trial = runOf('rally', { mode: 'trial' });
  const races = [{ ...trial.result.races[0], revision: 0 }];
  const judgement = await judge({ ...trial, result: { ...trial.result, races } });
  expect(judgement).toMatchObject({ status: 'unchecked', score: races[0].rows[0].time });
});
