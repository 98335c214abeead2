import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { bytesOf, runOf } from '../../testing/runs.ts';
import { readRunFile, writeRunFile } from './file.ts';
import { parseJson } from './json.ts';
import { readLink } from './link.ts';
import { packRun, packBytes, unpackRun } from './packing.ts';

const run = runOf('pairs');
const text = writeRunFile(run);
const many = (item, count) => Array(count).fill(item).join();
const fileWith = (field, json) => () => readRunFile(bytesOf(text.replace(/\n}\n$/, () => `,"${field}":${json}}`)));

afterEach(() => vi.restoreAllMocks());

test.each([
  [
    'a link with a wide result',
    () => readLink(readFileSync(new URL('../cases/link-wide-result.txt', import.meta.url), 'utf8')),
  ],
  ['a link with a table in its heading', () => unpackRun(packBytes(bytesOf(`{"actions":[${many(0, 200_000)}]}\n`)))],
  ['a file with a wide result', fileWith('result', `{"a":[${many('{}', 1_000_000)}]}`)],
  ['a file with a wide field of its own', fileWith('notes', `[${many(0, 200_000)}]`)],
  ['a file with a long text', fileWith('result', `{"ghost":"${'A'.repeat(1_000_001)}"}`)],
  ['a file with objects for actions', fileWith('actions', `[${many('{}', 200_000)}]`)],
  ['a file with deep actions', fileWith('actions', '['.repeat(200_000) + ']'.repeat(200_000))],
  ['a file with too many actions', fileWith('actions', `[${many('[0,0,0,0,0]', 200_001)}]`)],
  ['a huge export', () => parseJson(`{"profile":[${many('{}', 1_000_000)}]}`, 'file')],
])('%s is refused before it is parsed', (_, read) => {
  const parse = vi.spyOn(JSON, 'parse');
  expect(read).toThrow('is past the limit of');
  expect(parse).not.toHaveBeenCalled();
});

test.each([
  ['a ghost of six bytes a sample', { trial: { ghost: 'A'.repeat((72_000 * 6 * 4) / 3) } }],
  [
    'two shots a second',
    { shots: Array.from({ length: 14_400 }, () => ({ outcome: 'hit', reaction: 200, stalled: false })) },
  ],
])('two hours of play fit a link’s packing and a file, with the most actions and %s', (_, result) => {
  const actions = Array.from({ length: 200_000 }, (__, step) => ({ step, at: step * 8, player: 0, type: 0, value: 8 }));
  const longest = { ...run, steps: 900_000, result, actions };
  for (const read of [unpackRun(packRun(longest)), readRunFile(bytesOf(writeRunFile(longest)))])
    expect([read.result, read.actions.length]).toEqual([result, 200_000]);
});
