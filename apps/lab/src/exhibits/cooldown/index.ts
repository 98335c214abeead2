import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawChart } from '../../picture/charts.ts';
import { drawBurst, drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const CYLINDER = { x: 120, y: 48 };
const CHAMBERS = 6;

export const cooldown: ExhibitOf<typeof exact> = {
  id: 'cooldown',
  title: 'Cooldown',
  emblem: 'wheel',
  api: 'createCooldowns',
  story: 'Six chambers reload one by one, in 520 ms each. Hurry, and they load twice as fast.',
  exact: { create: exact, note: 'A change of speed never moves the ring, and spare time loads the next.' },
  naive: { create: naive, note: 'The ring jumps when the speed changes, and each charge loses a little.' },
  controls: [
    { label: 'Fire all', command: 'fire' },
    { label: 'Hold to hurry', command: 'hurry', release: 'relax' },
  ],
  demo: {
    orders: [
      [130, 'fire'],
      [880, 'hurry'],
      [1610, 'relax'],
    ],
    length: 4500,
    still: 3250,
  },
  measure: 'Loaded after',
  reading: ({ journal }) => milliseconds(journal.span('fire', 'loaded')),
  setting: 'sunset',
  draw(pen, sight) {
    const { state, since } = sight;
    drawChart(pen, sight, 'RING', ({ fill }) => fill, 'hurry');
    const isFiring = since('shot') < 250;
    drawFigure(pen, 'cowgirl', { x: 30, armed: true, arm: isFiring ? -0.7 : 0.5 });
    if (isFiring) drawBurst(pen, { x: 62, y: 30, scale: 0.6 });
    pen.ring(CYLINDER.x, CYLINDER.y, 32, state.fill, PALETTE.gold);
    pen.disc(CYLINDER.x, CYLINDER.y, 27, PALETTE.steel);
    pen.disc(CYLINDER.x, CYLINDER.y, 3.5, PALETTE.iron, 1);
    for (let chamber = 0; chamber < CHAMBERS; chamber++) {
      pen.at({ ...CYLINDER, rotation: (chamber / CHAMBERS) * 2 * Math.PI }, () => {
        pen.disc(0, -16.5, 7, chamber < state.charges ? PALETTE.gold : PALETTE.ink);
        if (chamber < state.charges) pen.disc(0, -16.5, 2.5, PALETTE.orange, 1);
      });
    }
    if (since('hurry') < since('relax')) pen.text('×2', CYLINDER.x + 28, 90, { size: 20, colour: PALETTE.gold });
  },
};
