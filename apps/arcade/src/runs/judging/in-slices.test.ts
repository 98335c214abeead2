import { expect, test } from 'vitest';
import { inSlices } from './in-slices.ts';

function* inQuarters(done = []) {
  for (const share of [0.25, 0.5, 0.75]) {
    done.push(share);
    yield share;
  }
  return 'whole';
}

test('it reports each slice, and gives the outcome', async () => {
  const shares = [];
  expect(await inSlices(inQuarters(), { onProgress: (share) => shares.push(share) })).toBe('whole');
  expect(shares).toEqual([0.25, 0.5, 0.75]);
});

test('other work runs between slices, and can stop it', async () => {
  const done = [];
  const leaving = new AbortController();
  const onProgress = () => setTimeout(() => leaving.abort(new Error('Left')));
  await expect(inSlices(inQuarters(done), { signal: leaving.signal, onProgress })).rejects.toThrow('Left');
  expect(done).toEqual([0.25]);
});
