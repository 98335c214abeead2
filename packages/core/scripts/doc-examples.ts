import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (file: string) => ({ file, text: readFileSync(new URL(file, root), 'utf8').replaceAll('\r', '') });

export const pages = ['README.md', ...readdirSync(new URL('docs', root)).map((file) => `docs/${file}`)].map(read);

/** Every example in these pages, as a whole module. */
function examplesIn(sources: typeof pages) {
  const setup = /```ts setup\n(.*?)```/s.exec(sources.map(({ text }) => text).join(''))![1];
  return sources.flatMap(({ file, text }) =>
    [...text.matchAll(/```ts\n(.*?)```/gs)].map(({ 1: code, index }) => ({
      title: `${file}:${text.slice(0, index).split('\n').length}`,
      code: /\bworld\b/.test(code) && !code.includes("from 'bitecs'") ? setup + code : code,
    })),
  );
}

export const examples = examplesIn(pages);
export const releasedExamples = examplesIn([read('samples/0.1.0/examples.md')]);
