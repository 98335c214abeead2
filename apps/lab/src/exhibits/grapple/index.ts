import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawFigure, drawShadow } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

/** Where the hand is before a throw. */
const HAND = { x: 48, y: 62 };

export const grapple: ExhibitOf<typeof exact> = {
  id: 'grapple',
  title: 'Grapple',
  emblem: 'lasso',
  api: 'createGrapples',
  story: 'The lasso flies out, catches the cactus and pulls her to it. The aim is perfect every time.',
  exact: { create: exact, note: 'The hit is swept along the whole flight, and spare time goes into the pull.' },
  naive: { create: naive, note: 'At 20 Hz the loop jumps clean over the cactus between two frames.' },
  controls: [
    { label: 'Throw far', command: 'throw', value: 292 },
    { label: 'Throw near', command: 'throw', value: 190 },
  ],
  demo: {
    orders: [[330, 'throw', 292]],
    length: 2250,
    still: 3250,
  },
  measure: 'Arrives after',
  reading: ({ journal }) =>
    journal.last('arrived', 'missed')?.name === 'missed' ? 'Missed' : milliseconds(journal.span('thrown', 'arrived')),
  setting: 'noon',
  draw(pen, { state: { hero, hook, post }, journal }) {
    const phase = journal.last('thrown', 'hit', 'arrived', 'missed', 'returned')?.name;
    const isOut = phase === 'thrown' || phase === 'hit' || phase === 'missed';
    const loop = HAND.x + (phase === 'hit' ? post : hook);
    drawShadow(pen, HAND.x + post, 20);
    pen.emblem('cactus', 62, { x: HAND.x + post, y: 62 });
    if (isOut) pen.line(HAND.x + hero, HAND.y, loop - 9, HAND.y + 4, PALETTE.straw, 1.8, 1);
    pen.at({ x: isOut ? loop : HAND.x + hero, y: HAND.y + (isOut ? 4 : 12), rotation: isOut ? 0 : 1.5 }, () => {
      pen.shape('M-11 0a11 6 0 1 0 22 0a11 6 0 1 0-22 0ZM-8 0a8 3 0 1 1 16 0a8 3 0 1 1-16 0Z', PALETTE.straw, 1.1);
    });
    const isPulled = phase === 'hit';
    drawFigure(pen, 'cowgirl', {
      x: HAND.x + hero - 18,
      arm: isOut ? 0 : 0.4,
      rotation: isPulled ? -0.15 : 0,
      stride: Number(isPulled),
    });
    if (phase === 'missed' || phase === 'returned') pen.text('MISSED!', HAND.x + post, 24, { size: 20 });
  },
};
