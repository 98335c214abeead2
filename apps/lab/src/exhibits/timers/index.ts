import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const FIRE = 226;

export const timers: ExhibitOf<typeof exact> = {
  id: 'timers',
  title: 'Named timers',
  emblem: 'chili',
  api: 'createNamedTimers',
  story: 'One cook, two timers. Lifting the pot pauses the chili’s 2,010 ms, while her guitar keeps its beat.',
  exact: { create: exact, note: 'A pause lasts as long as you hold, and the beat never drifts.' },
  naive: { create: naive, note: 'Pauses are rounded to frames, and the guitars fall out of step.' },
  controls: [
    { label: 'Cook', command: 'cook' },
    { label: 'Hold to lift', command: 'lift', release: 'lower' },
  ],
  demo: {
    orders: [
      [130, 'cook'],
      [910, 'lift'],
      [1753, 'lower'],
    ],
    length: 4200,
    still: 5500,
  },
  measure: 'Ready after',
  reading: ({ journal }) => milliseconds(journal.span('cook', 'chili')),
  setting: 'night',
  draw(pen, { now, state: { chili, strum }, since }) {
    const isLifted = since('lift') < since('lower', 'cook');
    const isReady = since('chili') < since('cook');
    for (const radius of [44, 30]) pen.disc(FIRE, 74, radius, '#ffc33d22', 0);
    pen.emblem('campfire', 36 + Math.sin(now / 90) * 2, { x: FIRE, y: 78 });
    pen.at({ x: FIRE, y: isLifted ? 26 : 48 }, () => {
      pen.line(0, -60, 0, -20, PALETTE.steel, 1.5, 1);
      pen.shape('M-15-6q15-28 30 0', 'none');
      pen.shape('M-17-6h34q2 20-17 20t-17-20Z', PALETTE.steel);
      pen.oval(0, -6, 17, 3.5, PALETTE.red);
    });
    drawFigure(pen, 'cowgirl', { x: 140, arm: 0.4 + strum / 800 });
    pen.emblem('guitar', 40, { x: 150, y: 68, rotation: 0.4 - strum / 3000 });

    const gauges = [
      [58, 'guitar', 1 - strum / 610, 'STRUM'],
      [336, 'chili', chili > 0 ? 1 - chili / 2010 : Number(isReady), isReady ? 'READY' : isLifted ? 'PAUSED' : 'CHILI'],
    ] as const;
    for (const [x, emblem, fill, label] of gauges) {
      pen.disc(x, 42, 24, PALETTE.cream, 0);
      pen.ring(x, 42, 25, fill, PALETTE.gold);
      pen.emblem(emblem, 32, { x, y: 42 });
      pen.text(label, x, 89, { size: 17 });
    }
  },
};
