import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMessage, encodeMessage } from '../index.ts';
import { writeNumbers } from '../replay/bytes.ts';
import { PROPERTY } from '../testing/drive.ts';

const bytesOf = (numbers) => Uint8Array.from(writeNumbers(numbers, []));
const command = { at: 61_234, player: 5, type: 2, value: -100 };
const receipts = [{ player: 4, count: 3 }];
const MESSAGES = [
  { kind: 'command', number: 900, ...command },
  { kind: 'ping', sent: -3_600_000, seen: 7654 },
  { kind: 'resync' },
  { kind: 'pong', sent: 1_800_000_000_000, arrived: 61_234 },
  { kind: 'refusal', reason: 'backdated' },
  { kind: 'update', steps: 7654, hash: 4_294_967_295, receipts, actions: [{ step: 7654, ...command }] },
  { kind: 'snapshot', maxLead: 1000, maxLate: 150, receipts, game: Uint8Array.of(0, 255) },
];

test.each(MESSAGES)('a $kind comes back whole, and is refused if it is cut short or runs on', (message) => {
  const bytes = encodeMessage(message);
  expect(decodeMessage(bytes)).toEqual(message);
  // A snapshot's game has checksums of its own.
  for (let index = 0; index < bytes.length - (message.game?.length ?? 0); index++) {
    expect(() => decodeMessage(bytes.subarray(0, index))).toThrow('The message is damaged or incomplete');
  }
  if (!message.game) expect(() => decodeMessage(Uint8Array.of(...bytes, 0))).toThrow(/is damaged/);
});

test('a minute into a game, a command and an update with no news take at most 10 bytes', () => {
  const update = { kind: 'update', steps: 7654, hash: -1, receipts: [], actions: [] };
  for (const message of [MESSAGES[0], update]) expect(encodeMessage(message).length).toBeLessThanOrEqual(10);
});

test('a count that the bytes cannot hold is refused at once', () => {
  expect(() => decodeMessage(bytesOf([6, 0, 0, Number.MAX_SAFE_INTEGER]))).toThrow(/is damaged/);
});

test('any numbers are a message or are refused by name', () => {
  const holds = (numbers) => {
    const bytes = bytesOf(numbers);
    let message;
    try {
      message = decodeMessage(bytes);
    } catch (error) {
      return error.message === 'The message is damaged or incomplete';
    }
    return MESSAGES.some(({ kind }) => kind === message.kind);
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: -1, max: 8 })), holds), { ...PROPERTY, numRuns: 1000 });
});
