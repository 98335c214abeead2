import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawKart } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const START = 62;
/** A longer drive comes round again. */
const ROAD = 390;
const GHOST_PAINT = '#8ff0ff';

export const ghost: ExhibitOf<typeof exact> = {
  id: 'ghost',
  title: 'Ghost',
  emblem: 'skull',
  api: 'createGhostRecorders',
  story: 'The pale kart replays your last drive, and the dots are its samples. It should stay neck and neck with you.',
  exact: { create: exact, note: 'A sample every 100 ms, looked up by time: one ghost for every screen.' },
  naive: { create: naive, note: 'A sample a frame. Played on a 60 Hz screen, it sprints or crawls.' },
  controls: [{ label: 'Hold to drive', command: 'drive', release: 'stop' }],
  demo: {
    orders: [
      [130, 'drive'],
      [2470, 'stop'],
    ],
    length: 4000,
    still: 5250,
  },
  measure: 'Ghost takes',
  reading: ({ state }) => milliseconds(state.duration),
  setting: 'dawn',
  draw(pen, { state: { x, ghostX, samples } }) {
    pen.box(0, 74, 400, 24, PALETTE.road, 0, 0);
    for (const sample of samples) if (sample < ROAD) pen.box(START + sample - 1, 77, 2, 3, GHOST_PAINT, 0, 0);
    if (ghostX !== undefined) {
      const nose = START + (ghostX % ROAD);
      drawKart(pen, 'cowgirl', GHOST_PAINT, { x: nose, y: 72, scale: 0.85, opacity: 0.75 });
      pen.text('GHOST', nose - 24, 23, { size: 13, colour: GHOST_PAINT });
    }
    drawKart(pen, 'sheriff', PALETTE.red, { x: START + (x % ROAD), y: 98, scale: 0.85 });
  },
};
