import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, lerp, tween } from '@sundown/core';
import { drawBurst, drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import type { Journal } from '../../rig/journal.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const HANDS = [58, 342];
const FLIGHT = 1100;

/** Where the stick is at a time: in a hand, on its arc, or lying where it fell. */
function stickAt(journal: Journal, time: number) {
  const lit = journal.last('light')?.at ?? 0;
  const throws = journal.from(lit, 'thrown');
  const to = HANDS[throws.length % 2];
  if (throws.length === journal.from(lit, 'caught').length) return { x: to, y: 52, rotation: 0 };
  const along = tween(time - throws.at(-1)!.at, { duration: FLIGHT });
  const y = lerp(52, 84, along * along) - 150 * along * (1 - along);
  return { x: lerp(HANDS[1 - (throws.length % 2)], to, along), y, rotation: along * 4.5 * Math.PI };
}

export const fuse: ExhibitOf<typeof exact> = {
  id: 'fuse',
  title: 'Fuse',
  emblem: 'dynamite',
  api: 'createFuses',
  story: 'A 3-second fuse burns in the hand and in the air. A catch stops it, for a second at most.',
  exact: { create: exact, note: 'The blast knows its moment, so it goes off in the same spot on every screen.' },
  naive: { create: naive, note: 'The blast lands wherever the next frame finds the stick. Try a hitch.' },
  controls: [
    { label: 'Light', command: 'light' },
    { label: 'Throw', command: 'throw' },
    { label: 'Catch', command: 'catch' },
  ],
  demo: {
    orders: [
      [102, 'light'],
      [1410, 'throw'],
      [2299, 'catch'],
      [2952, 'throw'],
    ],
    length: 5500,
    still: 4000,
  },
  measure: 'Blast after',
  reading: ({ journal }) => milliseconds(journal.span('light', 'blast')),
  setting: 'night',
  draw(pen, { now, state, journal, since }) {
    const hasBlown = since('blast') < since('light');
    const stick = stickAt(journal, hasBlown ? now - since('blast') : now);
    const armOf = (hand: number) => (!hasBlown && stick.x === hand && stick.y < 60 ? -0.4 : 1.1);
    drawFigure(pen, 'sheriff', { x: HANDS[0] - 19, arm: armOf(HANDS[0]) });
    drawFigure(pen, 'bandit', { x: HANDS[1] + 19, arm: armOf(HANDS[1]), mirrored: true });
    if (hasBlown) {
      pen.line(stick.x, stick.y, stick.x, 90, PALETTE.cream, 1, 0);
      pen.oval(stick.x, 90, 14, 3, PALETTE.ink, 0);
      const scale = tween(since('blast'), { from: 0.5, to: 1.35, duration: 350, ease: ease.outBack });
      drawBurst(pen, { x: stick.x, y: stick.y, scale });
      pen.text('BOOM', stick.x, stick.y + 6);
    } else if (state.left > 0) {
      pen.at(stick, () => {
        const tip = -12 - state.left / 170;
        pen.line(0, -10, 0, tip, PALETTE.cream, 1.5, 1);
        pen.box(-4.5, -11, 9, 22, PALETTE.red);
        pen.box(-4.5, -3, 9, 6, PALETTE.cream, 1, 0);
        drawBurst(pen, { y: tip, scale: 0.3, rotation: state.left / 80 });
      });
      pen.text(`${(state.left / 1000).toFixed(1)} s`, 200, 93, { size: 20, colour: PALETTE.gold });
    }
  },
};
