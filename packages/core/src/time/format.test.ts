import { expect, test } from 'vitest';
import { formatClock, formatCountdown, formatTime } from '../index.ts';

test.each([
  [62_033, '1:02.033', '01:02', '00:01:03'],
  [59_999.6, '1:00.000', '00:59', '00:01:00'],
  [49_033, '0:49.033', '00:49', '00:00:50'],
  [999.9999999, '0:01.000', '00:01', '00:00:01'],
  [1000.0000001, '0:01.000', '00:01', '00:00:01'],
  [6_000_000, '100:00.000', '100:00', '01:40:00'],
  [0, '0:00.000', '00:00', '00:00:00'],
  [-3000, '0:00.000', '00:00', '00:00:00'],
])('%d reads %s, %s and %s', (time, ...texts) => {
  expect([formatTime(time), formatClock(time), formatCountdown(time)]).toEqual(texts);
});

test.each([formatTime, formatClock, formatCountdown])('%o refuses NaN', (format) => {
  expect(() => format(NaN)).toThrow(/^time .* NaN$/);
});
