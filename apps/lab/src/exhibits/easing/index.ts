import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawKart } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { SLACK } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

/** How far back the trail of past frames reaches, in ms. */
const TRAIL = 700;
const place = (metres: number) => 60 + metres * 2.8;

export const easing: ExhibitOf<typeof exact> = {
  id: 'easing',
  title: 'Easing',
  emblem: 'stallion',
  api: 'smooth, tween, ease',
  story: 'A kart glides to the flag, as a camera follows a player. Each dot on the road is one frame.',
  exact: { create: exact, note: 'Smoothing by half-life: the same glide, however time is cut.' },
  naive: { create: naive, note: 'The famous one-line lerp: sluggish at 20 Hz, twitchy at 144.' },
  controls: [{ label: 'Move the flag', command: 'move' }],
  demo: { orders: [[130, 'move']], length: 2000, still: 750 },
  measure: 'Distance left',
  reading: ({ state }) => `${(Math.abs(state.target - state.x) + SLACK).toFixed(1)} m`,
  setting: 'sunset',
  draw(pen, { now, state, history }) {
    pen.box(0, 80, 400, 18, PALETTE.road, 0, 0);
    pen.at({ x: place(state.target), y: 82 }, () => {
      pen.line(0, 0, 0, -66, PALETTE.woodPale, 2.5, 1.2);
      pen.shape('M2-66l28 9l-28 10Z', PALETTE.gold);
    });
    for (const frame of history) {
      const opacity = 1 - (now - frame.now) / TRAIL;
      if (opacity > 0) pen.at({ opacity }, () => pen.disc(place(frame.state.x), 94, 1.8, PALETTE.cream, 0));
    }
    const mirrored = state.target === 0;
    drawKart(pen, 'cowgirl', PALETTE.teal, { x: place(state.x) + (mirrored ? -26 : 26), mirrored });
  },
};
