import { quote } from '../check.ts';
import { differences, packNumbers, runningSums, unpackNumbers } from '../replay/bytes.ts';
import { hashList } from './compare.ts';
import { isCopy } from './copy.ts';
import type { Contents, Layout } from './layout.ts';
import { fromSections, toSections } from './sections.ts';
import { createReader, createWriter } from './value-numbers.ts';

export const SNAPSHOT_FORMAT = 87;

/** Each component's name, and a hash of the names of its fields. */
const signaturesOf = ({ parts }: Layout) =>
  parts.map(({ name, columns }) => {
    const fields = columns.map((column) => column.name);
    return [name, hashList(0, fields) | 0] as const;
  });

export function encodeContents(contents: Contents): Uint8Array<ArrayBuffer> {
  const { layout } = contents;
  const numbers: number[] = [];
  const write = createWriter(numbers, layout);
  for (const { values, isSet } of [
    { values: layout.game },
    { values: signaturesOf(layout).flat() },
    ...toSections(contents),
  ] as { values: readonly unknown[]; isSet?: boolean }[]) {
    numbers.push(values.length);
    if (isSet) for (const gap of differences(values as number[])) numbers.push(gap);
    else for (const value of values) write(value);
  }
  return packNumbers(SNAPSHOT_FORMAT, numbers);
}

function refuseAnotherGame(layout: Layout, [name, keys]: unknown[], signatures: unknown[]) {
  function refuse(why: string): never {
    throw new Error(`The snapshot is of another game: ${why}`);
  }
  if (name !== layout.game[0]) refuse(`its name is ${quote(name)}, not ${quote(layout.game[0])}`);
  const ours = signaturesOf(layout);
  ours.forEach(([part, fields], index) => {
    const theirs = signatures[2 * index];
    const advice = layout.parts[index].tool ? '. Was that tool made after it was taken?' : '';
    if (!signatures.includes(part)) refuse(`it lacks "${part}"${advice}`);
    if (theirs !== part) refuse(`it has ${quote(theirs)} in place of "${part}"`);
    if (signatures[2 * index + 1] !== fields) refuse(`its ${part} has other fields`);
  });
  if (signatures.length > 2 * ours.length) refuse(`it also has ${quote(signatures[2 * ours.length])}`);
  if (keys !== layout.game[1]) refuse(`its state has ${quote(keys)}, not ${quote(layout.game[1])}`);
}

export function decodeContents(layout: Layout, bytes: Uint8Array): Contents {
  return unpackNumbers(SNAPSHOT_FORMAT, 'snapshot', bytes, (take, expect, next) => {
    const { read, readList } = createReader(next, expect, layout);
    function section(isSet?: boolean): unknown[] {
      if (!isSet) return readList(next(), () => read());
      const gaps = take(next());
      expect(gaps.every((gap) => gap > 0));
      return runningSums(gaps);
    }
    const [game, signatures] = [section(), section()];
    expect(!game.some(isCopy) && !signatures.some(isCopy));
    refuseAnotherGame(layout, game, signatures);
    const contents = fromSections(layout, section, expect);
    expect(isCopy(contents.state) && layout.homes.get(contents.state.source) === '');
    return contents;
  });
}
