import { expect, test } from 'vitest';
import { STEP } from '../../../games/contract.ts';
import { createHoldBack } from './unconfirmed-events.ts';

const [blast, toss] = [{ type: 'blast' }, { type: 'throw' }];

/** Gives a function for each frame, in which the page is 20 steps ahead of what is confirmed. */
function open() {
  const feed = { time: 0, confirmed: { steps: 0 } };
  const holdBack = createHoldBack(feed, ({ type }) => type === 'blast');
  return (steps, events = [], confirmedEvents = [], result?) => {
    Object.assign(feed, { time: (steps + 20) * STEP, confirmed: { steps, result } });
    return holdBack({ events, confirmedEvents });
  };
}

test('N12: an event that needs confirming is given once, when it is confirmed, and any other at once', () => {
  const frame = open();
  expect(frame(0, [toss, blast])).toMatchObject({ events: [toss], unconfirmed: [blast] });
  expect(frame(10)).toMatchObject({ events: [], unconfirmed: [blast] });
  expect(frame(19, [], [toss, blast])).toMatchObject({ events: [blast], unconfirmed: [] });
  expect(frame(30)).toMatchObject({ events: [], unconfirmed: [] });
});

test('N12: one that was guessed wrong is never given, and is waited for no longer', () => {
  const frame = open();
  frame(0, [blast]);
  expect(frame(20)).toMatchObject({ events: [], unconfirmed: [] });
});

test('one that is first heard of as certain is not kept waiting', () => {
  expect(open()(0, [blast], [blast])).toMatchObject({ events: [blast], unconfirmed: [] });
});

test.each([
  ['was guessed wrong', []],
  ['a rollback repeated, as another object', [{ ...blast }]],
])('a game that ends before the step of a guess leaves nothing waiting: one that %s', (_, confirmed) => {
  const frame = open();
  frame(0, [blast]);
  expect(frame(18, [], confirmed, { winner: 0 })).toMatchObject({ events: confirmed, unconfirmed: [] });
});
