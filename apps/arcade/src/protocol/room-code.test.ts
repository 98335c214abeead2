import { expect, test } from 'vitest';
import { readRoomCode } from './room-code.ts';

test.each([
  'BCDFGH',
  'bcdfgh',
  ' bcd fgh\n',
  'BCD-FGH',
  'bcd%20fgh',
  'ＢＣＤＦＧＨ',
  'Join me: https://example.org/arcade/#/room/bcdfgh.',
])('N1: %j is a code', (text) => expect(readRoomCode(text)).toBe('BCDFGH'));

test.each(['', 'BCDFG', 'BCDFGHJ', 'BCDFGA', 'BCDFG0'])('%j is none', (text) =>
  expect(readRoomCode(text)).toBeUndefined(),
);
