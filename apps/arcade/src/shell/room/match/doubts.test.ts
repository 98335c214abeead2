import { expect, test } from 'vitest';
import { STEP } from '../../../games/contract.ts';
import { createDoubts } from './doubts.ts';

const [blast, toss] = [{ type: 'blast' }, { type: 'throw' }];

/** Gives a function for each frame, in which the page is 20 steps ahead of what is confirmed. */
function open() {
  const feed = { time: 0, confirmed: { steps: 0 } };
  const holdBack = createDoubts(feed, ({ type }) => type === 'blast');
  return (steps, events = [], confirmedEvents = []) => {
    Object.assign(feed, { time: (steps + 20) * STEP, confirmed: { steps } });
    return holdBack({ events, confirmedEvents });
  };
}

test('N12: a doubtful event is given once, when it is confirmed, and any other at once', () => {
  const frame = open();
  expect(frame(0, [toss, blast])).toMatchObject({ events: [toss], doubts: [blast] });
  expect(frame(10)).toMatchObject({ events: [], doubts: [blast] });
  expect(frame(19, [], [toss, blast])).toMatchObject({ events: [blast], doubts: [] });
  expect(frame(30)).toMatchObject({ events: [], doubts: [] });
});

test('N12: one that was guessed wrong is never given, and the doubt ends', () => {
  const frame = open();
  frame(0, [blast]);
  expect(frame(20)).toMatchObject({ events: [], doubts: [] });
});

test('one that is first heard of as certain is not kept waiting', () => {
  expect(open()(0, [blast], [blast])).toMatchObject({ events: [blast], doubts: [] });
});
