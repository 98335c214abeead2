import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import * as bitecs from 'bitecs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { examples, pages, releasedExamples } from '../scripts/doc-examples.ts';
import * as core from './index.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const linesOf = (path) => read(path).trim().split(/\r?\n/);
const promised = linesOf('../exports.txt');
const values = promised.filter((name) => !name.startsWith('type '));

test('the exports are those on the checked-in list', () => {
  const exported = [...read('index.ts').matchAll(/export (type )?\{(.*?)\}/gs)].flatMap(([, kind = '', names]) =>
    names.match(/(type )?\w+/g).map((name) => kind + name),
  );
  expect(new Set(exported)).toEqual(new Set(promised));
  expect(new Set(Object.keys(core))).toEqual(new Set(values));
});

test('no export of 0.1.0 has left the list', () => {
  expect(linesOf('../samples/0.1.0/exports.txt').filter((name) => !promised.includes(name))).toEqual([]);
});

test('every value has an example, and every type is named in a guide', () => {
  const code = examples.map((example) => example.code.replace(/import .*|\/\/ (?![→≈]).*/g, '')).join('\n');
  const prose = pages.map(({ text }) => text).join('\n');
  const isShown = (name) =>
    values.includes(name) ? new RegExp(`(?<![.\\w])${name}\\b`).test(code) : prose.includes(`\`${name.slice(5)}\``);
  expect(promised.filter((name) => !isShown(name))).toEqual([]);
});

const toTwoDecimals = (data) =>
  JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value)));

test.each([...examples, ...releasedExamples])(
  'the example at $title gives the values that it shows',
  async ({ code }) => {
    const asserting = code
      .replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);')
      .replace(/^(.*); \/\/ ≈ (.*)$/gm, 'expect(toTwoDecimals($1)).toEqual($2);');
    const { code: script } = await transformWithOxc(asserting, 'example.ts');
    const body = script.replace(/import (\{.*?\}) from (".*?");/gs, 'const $1 = modules[$2];');
    expect.assertions(code.match(/[→≈]/g).length);
    runInThisContext(`(expect, toTwoDecimals, modules) => {${body}}`)(expect, toTwoDecimals, {
      bitecs,
      '@sundown/core': core,
    });
  },
);
