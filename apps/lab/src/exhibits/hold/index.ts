import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawChart } from '../../picture/charts.ts';
import { drawFigure, drawShadow } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const DIAL = { x: 104, y: 55 };

export const hold: ExhibitOf<typeof exact> = {
  id: 'hold',
  title: 'Hold',
  emblem: 'key',
  api: 'createHolds',
  story: 'The safe opens after a second under your thumb. Let go early, and the dial sinks back at half the speed.',
  exact: { create: exact, note: 'Presses and releases count from their own moment, also inside a hitch.' },
  naive: { create: naive, note: 'The button is read once a frame, so a hitch is free progress, or lost.' },
  controls: [{ label: 'Hold to crack', command: 'press', release: 'release' }],
  demo: {
    orders: [
      [148, 'press'],
      [752, 'release'],
      [1048, 'press'],
      [2900, 'release'],
    ],
    length: 4000,
    still: 2750,
  },
  measure: 'Last hold took',
  reading: ({ journal }) => milliseconds(journal.span('press', 'opened')),
  setting: 'night',
  draw(pen, sight) {
    const { fill } = sight.state;
    const isOpen = fill === 1;
    drawChart(pen, sight, 'PROGRESS', (state) => state.fill, 'press');
    drawShadow(pen, DIAL.x, 40);
    for (const x of [-28, 18]) pen.box(DIAL.x + x, 82, 10, 8, PALETTE.iron);
    pen.box(DIAL.x - 33, 23, 66, 63, PALETTE.felt, undefined, 7);
    pen.box(DIAL.x - 27, 29, 54, 51, isOpen ? PALETTE.ink : PALETTE.teal, 1.2, 4);
    if (isOpen) {
      pen.disc(DIAL.x, DIAL.y, 23, '#ffc33d40', 0);
      pen.emblem('moneybag', 42, { ...DIAL, y: 58 });
      pen.at({ x: DIAL.x + 27, y: 29 }, () => pen.shape('M0 0l22-8v67l-22-8Z', PALETTE.teal));
    } else {
      pen.ring(DIAL.x, DIAL.y, 18, fill, PALETTE.gold);
      pen.emblem('wheel', 26, { ...DIAL, rotation: fill * 2 * Math.PI });
    }
    const isHeld = sight.since('press') < sight.since('release');
    drawFigure(pen, 'bandit', {
      x: 48,
      arm: isOpen ? -1 : isHeld ? -0.15 : 1.25,
      rotation: isHeld && !isOpen ? 0.1 : 0,
    });
  },
};
