import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, decodeActions, encodeActions } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';
import { packNumbers } from './bytes.ts';

/** Presses and releases of five keys, at uneven times. */
function keyboardLog(length) {
  const random = createRandom(1);
  let at = 0;
  return Array.from({ length }, (_, index) => {
    at += random.int(40, 1500);
    return { step: Math.floor(at / 8), at, player: 0, type: random.int(0, 4), value: index % 2 ? 0 : 8 };
  });
}

test.each([8, 1000 / 60])('any log with a step of %d comes back as it was', (length) => {
  const row = fc.tuple(fc.nat(1e6), fc.nat(300), fc.nat(3), fc.integer({ min: -3, max: 99 }), fc.maxSafeInteger());
  const holds = (rows) => {
    let step = 0;
    const actions = rows.map(([gap, late, player, type, value]) => {
      step += gap;
      return { step, at: Math.max(Math.floor((step + 1) * length) - late, 0), player, type, value };
    });
    expect(decodeActions(encodeActions(actions, length))).toEqual(actions);
  };
  fc.assert(fc.property(fc.array(row), holds), PROPERTY);
});

test.each([
  [120, 3.5],
  [1000, 3],
])('%i key actions deflate to under %d bytes each', (length, bytes) => {
  expect(deflateRawSync(encodeActions(keyboardLog(length))).length).toBeLessThan(length * bytes);
});

test('any changed byte and any cut give a clear error', () => {
  const bytes = encodeActions(keyboardLog(20));
  bytes.forEach((byte, index) => {
    expect(() => decodeActions(bytes.with(index, byte ^ 1))).toThrow('The action log is damaged or incomplete');
    expect(() => decodeActions(bytes.slice(0, index))).toThrow('The action log is damaged or incomplete');
  });
});

test('a right checksum does not get nonsense through', () => {
  const decode =
    (...numbers) =>
    () =>
      decodeActions(packNumbers(65, numbers));
  expect(decode(1e12, 8000)).toThrow('damaged');
  expect(decode(0, 8000, 5)).toThrow('damaged');
  expect(decode(1, 8000, -4, 0, 0, 0, 0)).toThrow(/^actions\[0\].step .* -4$/);
});
