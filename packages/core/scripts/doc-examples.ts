import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const files = ['README.md', ...readdirSync(new URL('docs', root)).map((file) => `docs/${file}`)];

export const pages = files.map((file) => ({
  file,
  text: readFileSync(new URL(file, root), 'utf8').replaceAll('\r', ''),
}));

const setup = /```ts setup\n(.*?)```/s.exec(pages.map(({ text }) => text).join(''))![1];

/** Every example in the docs, as a whole module. */
export const examples = pages.flatMap(({ file, text }) =>
  [...text.matchAll(/```ts\n(.*?)```/gs)].map(({ 1: code, index }) => ({
    title: `${file}:${text.slice(0, index).split('\n').length}`,
    code: /\bworld\b/.test(code) && !code.includes("from 'bitecs'") ? setup + code : code,
  })),
);
