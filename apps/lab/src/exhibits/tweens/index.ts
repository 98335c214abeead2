import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawChart } from '../../picture/charts.ts';
import { drawFigure, drawShadow } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { CURVES } from './curves.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const ROPE = 122;
/** The elastic curve overshoots to nearly this. */
const DEEPEST = 1.4;

export const tweens: ExhibitOf<typeof exact> = {
  id: 'tweens',
  title: 'Tweens',
  emblem: 'pickaxe',
  api: 'createTweens, ease',
  story: 'A hoist lets the gold down and winds it back, twice: four plays of 810 ms, along the curve that you choose.',
  exact: { create: exact, note: 'What is left of a frame goes into the next play, so it ends on time.' },
  naive: { create: naive, note: 'Each play starts on a frame, so the turns come ever later.' },
  controls: ['Bounce', 'Glide', 'Spring'].map((label, value) => ({ label, command: 'play', value })),
  demo: { orders: CURVES.map((_, value) => [130 + value * 3700, 'play', value]), length: 11_100, still: 3750 },
  measure: 'Four plays took',
  reading: ({ journal }) => milliseconds(journal.span('play', 'tweened')),
  setting: 'dawn',
  draw(pen, sight) {
    const { drop } = sight.state;
    const curve = CURVES[sight.journal.last('play')?.value ?? 0];
    drawChart(pen, sight, `HEIGHT: ${curve}`, (state) => 1 - state.drop / DEEPEST, 'repeated');
    drawFigure(pen, 'cowgirl', { x: 36, arm: -0.2 + Math.sin(drop * 9) * 0.35 });
    pen.line(74, 90, 74, 9, PALETTE.wood, 5);
    pen.line(74, 32, 96, 9, PALETTE.wood, 3);
    pen.line(68, 9, ROPE + 8, 9, PALETTE.woodPale, 5);
    pen.emblem('wheel', 28, { x: 70, y: 62, rotation: drop * 9 });
    const y = 32 + drop * 36;
    drawShadow(pen, ROPE, 7 + drop * 7);
    pen.line(ROPE, 13, ROPE, y - 10, PALETTE.cream, 1.5, 1);
    pen.emblem('moneybag', 32, { x: ROPE, y });
  },
};
