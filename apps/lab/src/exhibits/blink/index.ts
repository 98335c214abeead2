import { drawChart } from '../../picture/charts.ts';
import { drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { SLACK } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const SHERIFF = 84;

export const blink: ExhibitOf<typeof exact> = {
  id: 'blink',
  title: 'Expiry blink',
  emblem: 'star',
  api: 'createBlinks',
  story: 'A shield warns that it is running out: six blinks in its last 3 seconds, quickening from 1 a second to 3.',
  exact: { create: exact, note: 'The phase is the integral of the rate, so players can learn the rhythm.' },
  naive: { create: naive, note: 'A timer flips the icon, and each screen gets a rhythm of its own.' },
  controls: [{ label: 'Refill the shield', command: 'refill' }],
  demo: { orders: [[130, 'refill']], length: 5500, still: 3500 },
  measure: 'Blinks',
  reading: ({ state }) => (state.blinks + SLACK).toFixed(2),
  setting: 'dawn',
  draw(pen, sight) {
    drawChart(pen, sight, 'SHIELD SHOWING', ({ visible }) => Number(visible), 'refill');
    drawFigure(pen, 'sheriff', { x: SHERIFF });
    if (!sight.state.visible) return;
    pen.disc(SHERIFF, 56, 39, '#8ff0ff4d');
    pen.at({ x: SHERIFF, y: 56 }, () => pen.shape('M-32-10a34 34 0 0 1 18-21a60 60 0 0 0-18 21Z', '#ffffff', 0));
    pen.emblem('star', 30, { x: SHERIFF + 36, y: 32 });
  },
};
