import { expect, test } from 'vitest';
import { drawFriends, drawPortrait } from './portraits.ts';
import { pictureOf } from './store-pictures.ts';

test.each([
  ['a game', (stage) => drawPortrait(stage, 'quick-draw')],
  ['the games night', drawFriends],
  ['a good', (stage) => pictureOf(stage, { id: 'derby', kind: 'hat', look: 'derby' })],
])('the picture of %s is taken once, and not while the GL context is lost', (_, draw) => {
  let taken = 0;
  const stage = (isLost) => ({ isLost: () => isLost, toImageUrl: () => `picture ${++taken}` });
  expect([true, false, false, true].map((isLost) => draw(stage(isLost)))).toEqual([
    '',
    'picture 1',
    'picture 1',
    'picture 1',
  ]);
});
