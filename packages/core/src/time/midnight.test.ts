import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { formatCountdown, localDate, timeToMidnight } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';

afterEach(() => vi.unstubAllEnvs());

const MIDNIGHTS = [
  ['America/New_York', '2026-03-08T05:00Z', '23:00:00'],
  ['America/New_York', '2026-11-01T04:00Z', '25:00:00'],
  ['America/Santiago', '2026-09-05T16:00Z', '12:00:00'],
  ['America/Havana', '2026-10-31T16:00Z', '12:00:00'],
  ['Australia/Lord_Howe', '2026-10-03T13:30Z', '23:30:00'],
  ['Asia/Kathmandu', '2026-06-01T12:00Z', '06:15:00'],
  // At midnight the clocks go back to 23:00, so the day lasts an hour more.
  ['America/Santiago', '2026-04-04T15:00Z', '13:00:00'],
  // Samoa went from 29 to 31 December.
  ['Pacific/Apia', '2011-12-29T22:00Z', '12:00:00'],
  ['UTC', '2026-01-01T00:00Z', '24:00:00'],
];

test.each(MIDNIGHTS)('in %s at %s, %s are left, also where that is the default zone', (zone, now, left) => {
  expect(formatCountdown(timeToMidnight(Date.parse(now), zone))).toBe(left);
  vi.stubEnv('TZ', zone);
  expect(formatCountdown(timeToMidnight(Date.parse(now)))).toBe(left);
});

test('with 1 ms left it shows a second', () => {
  const left = timeToMidnight(Date.parse('2026-06-01T23:59:59.999Z'), 'UTC');
  expect([left, formatCountdown(left)]).toEqual([1, '00:00:01']);
});

test('one instant is two dates in Auckland and Honolulu', () => {
  const now = Date.parse('2026-06-01T20:00Z');
  expect([localDate(now, 'Pacific/Auckland'), localDate(now, 'Pacific/Honolulu')]).toEqual([
    '2026-06-02',
    '2026-06-01',
  ]);
});

test('it names the instant at which the calendar turns, from whenever in the day it is asked', () => {
  const aroundChanges = fc.tuple(fc.constantFrom(...MIDNIGHTS), fc.integer({ min: -2e8, max: 2e8 }));
  const holds = ([[timeZone, near], offset]) => {
    const now = Date.parse(near) + offset;
    const dateAt = (instant) => new Date(instant).toLocaleDateString('sv', { timeZone });
    const midnight = now + timeToMidnight(now, timeZone);
    expect(localDate(now, timeZone)).toBe(dateAt(now));
    expect(dateAt(midnight - 1)).toBe(dateAt(now));
    expect(dateAt(midnight) > dateAt(now)).toBe(true);
    const later = Math.floor((now + midnight) / 2);
    expect(later + timeToMidnight(later, timeZone)).toBe(midnight);
  };
  fc.assert(fc.property(aroundChanges, holds), { ...PROPERTY, numRuns: PROPERTY.numRuns * 5 });
});

test('refuses a bad time or zone by name', () => {
  expect(() => timeToMidnight(NaN)).toThrow(/^now .* NaN$/);
  expect(() => timeToMidnight(0, 'Wild/West')).toThrow('Wild/West');
});
