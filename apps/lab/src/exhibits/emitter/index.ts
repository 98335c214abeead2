import { PALETTE } from '@sundown/assets/look/palette.ts';
import { lerp } from '@sundown/core';
import { scatter } from '../../picture/backdrop.ts';
import { drawFigure, drawShadow } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { SLACK, whole } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const ROCK = 84;
const CART = 345;
const FLIGHT = 900;

export const emitter: ExhibitOf<typeof exact> = {
  id: 'emitter',
  title: 'Capped emitter',
  emblem: 'pickaxe',
  api: 'createEmitters',
  story: 'A mine gives gold at any rate you ask. Past 60 nuggets a second they grow bigger, not more.',
  exact: { create: exact, note: 'Fractions carry over, and the weights add up to the true amount.' },
  naive: { create: naive, note: 'Rounding each frame gives too much, too little, or nothing at all.' },
  controls: [
    { label: '12 a second', command: 'dig', value: 12 },
    { label: '45 a second', command: 'dig', value: 45 },
    { label: 'A million', command: 'dig', value: 1_000_000 },
  ],
  demo: {
    orders: [
      [130, 'dig', 45],
      [4130, 'dig', 1_000_000],
      [7630, 'dig', 12],
    ],
    length: 11_000,
    still: 1500,
  },
  measure: 'Gold a second',
  reading: ({ now, journal }) =>
    whole(journal.from(now - 1000 + SLACK, 'nugget').reduce((sum, { value }) => sum + value, 0)),
  setting: 'night',
  draw(pen, { now, state, journal }) {
    const swing = Math.sin(now / 110) * 0.5 - 0.6;
    drawFigure(pen, 'sheriff', { x: 30, arm: swing });
    pen.at({ x: 35, y: 63, rotation: swing }, () => pen.emblem('pickaxe', 30, { x: 24, rotation: 0.8 }));
    drawShadow(pen, ROCK, 30);
    pen.at({ x: ROCK, y: 90 }, () => {
      pen.shape('M-24 0l3-20l14-13l18 4l12 14l2 15Z', PALETTE.rock);
      pen.shape('M-7-32l17 4l-6 12l-23-4Z', PALETTE.rockPale, 0);
      pen.shape('M-10-12l5-3l3 5l-5 3ZM8-20l5-1l2 5l-5 2ZM8-8l4-1l1 4l-4 1Z', PALETTE.gold, 1);
    });
    for (const { at, value, serial } of journal.from(now - FLIGHT, 'nugget')) {
      const along = (now - at) / FLIGHT;
      const x = lerp(ROCK, CART + scatter(serial) * 24 - 12, along);
      const y = 62 - (110 + scatter(serial + 0.5) * 100) * along * (1 - along);
      pen.at({ x, y, scale: 1 + Math.log10(Math.max(value, 1)) / 4, rotation: serial + along * 5 }, () => {
        pen.shape('M-4-1l3-3l4 1l1 4l-3 3l-4-1Z', PALETTE.gold, 1);
      });
    }
    drawShadow(pen, CART, 32);
    pen.at({ x: CART, y: 90 }, () => {
      pen.shape('M-28-30h56l-6 23h-44Z', PALETTE.iron);
      pen.box(-31, -33, 62, 6, PALETTE.steel);
      for (const x of [-14, 14]) pen.emblem('wheel', 17, { x, y: -7 });
    });
    pen.text(`ASKED FOR ${whole(state.rate)}`, 212, 92);
  },
};
