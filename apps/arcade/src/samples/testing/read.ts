import { readFileSync } from 'node:fs';

export const sample = (name) => readFileSync(new URL(`../v1/${name}`, import.meta.url));

/** The cells of a sample that has a row a line. */
export const rowsOf = (name) =>
  String(sample(name))
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));

export const optionsIn = (query) => Object.fromEntries(new URLSearchParams(query));
