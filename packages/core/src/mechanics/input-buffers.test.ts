import { describe, expect, test } from 'vitest';
import { createInputBuffers } from '../index.ts';
import { drive, setUp, STEPS, timeline } from '../testing/drive.ts';

/** `moves` has a list of commands for each time. A number is a press that was made so long ago. */
function play(step, moves, options = { buffer: 100, coyote: 80 }) {
  const { tool, entity } = setUp(createInputBuffers, options);
  const give = (move) => (typeof move === 'number' ? tool.press(entity, move) : tool[move](entity));
  const script = Object.entries(moves).map(([time, list]) => [time, () => [list].flat().forEach(give)]);
  return timeline(drive(tool, step, { ...Object.fromEntries(script), 2000: null }));
}

describe.each(STEPS)('in steps of %d', (step) => {
  test.each([
    ['a press in the open fires at once', { 0: 'open', 50: 'press' }, ['triggered@50']],
    ['an early press fires on opening', { 10: 'press', 109: 'open' }, ['triggered@109']],
    ['a press lapses as the buffer ends', { 10: 'press', 110: 'open' }, ['lapsed@110']],
    ['a press fires in coyote time', { 0: 'open', 500: 'close', 579: 'press' }, ['triggered@579']],
    ['but not as that ends', { 0: 'open', 500: 'close', 580: 'press' }, ['lapsed@680']],
    ['closing twice gives no more time', { 0: 'open', 500: 'close', 550: 'close', 600: 'press' }, ['lapsed@700']],
    ['there is none before the first opening', { 0: 'close', 10: 'press' }, ['lapsed@110']],
    ['a late delivery is judged by its stamp', { 0: 'open', 500: 'close', 620: 50 }, ['triggered@570']],
    ['one stamped before the opening fires at it', { 200: 'open', 230: 90 }, ['triggered@200']],
    ['one stamped too long before it does not', { 200: 'open', 230: 140 }, ['lapsed@190']],
    ['one that must wait has that much less time', { 200: 60 }, ['lapsed@240']],
    ['one press fires once', { 10: 'press', 20: ['open', 'open'], 30: ['close', 'open'] }, ['triggered@20']],
    ['two waiting presses fire once', { 10: 'press', 90: 'press', 150: ['open', 'open'] }, ['triggered@150']],
    ['a jump uses up coyote time', { 0: ['open', 'press', 'close'], 20: 'press' }, ['triggered@0', 'lapsed@120']],
    [
      'also if the feet touch for one more frame',
      { 0: ['open', 'press'], 16: 'open', 32: 'close', 50: 'press' },
      ['triggered@0', 'lapsed@150'],
    ],
    [
      'the next landing gives it back',
      { 0: ['open', 'press'], 400: 'open', 410: 'close', 450: 'press' },
      ['triggered@0', 'triggered@450'],
    ],
  ])('%s', (_name, moves, expected) => {
    expect(play(step, moves)).toEqual(expected);
  });

  test('with no buffer and no coyote time, only a press in the open fires', () => {
    const moves = { 10: ['press', 'open'], 20: ['close', 'press', 'open'], 30: 'press' };
    expect(play(step, moves, { buffer: 0, coyote: 0 })).toEqual(['lapsed@10', 'lapsed@20', 'triggered@30']);
  });
});

test('the command that fires says so', () => {
  const { tool, entity } = setUp(createInputBuffers);
  const answers = ['press', 'open', 'open', 'press'].map((command) => tool[command](entity));
  expect(answers).toEqual([false, true, false, true]);
});

test('refuses nonsense by name', () => {
  const { tool, entity } = setUp(createInputBuffers);
  expect(() => tool.add(entity, { buffer: -1 })).toThrow(/^buffer .* -1$/);
  expect(() => tool.add(entity, { coyote: NaN })).toThrow(/^coyote .* NaN$/);
  expect(() => tool.press(entity, -5)).toThrow(/^age .* -5$/);
  expect(() => tool.open(9)).toThrow(/^entity .* InputBuffer .* 9$/);
});
