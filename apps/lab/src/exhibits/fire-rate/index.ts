import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawBurst, drawFigure, drawShadow } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { SLACK } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const MUZZLE = { x: 108, y: 58 };
const TARGET = 366;
/** In picture units a millisecond. */
const BULLET_SPEED = 0.3;

export const fireRate: ExhibitOf<typeof exact> = {
  id: 'fire-rate',
  title: 'Fire rate',
  emblem: 'revolver',
  api: 'createFireRates',
  story: 'A Gatling gun fires every 70 ms while you hold the trigger. Three seconds should be 43 shots.',
  exact: { create: exact, note: 'Every shot has its own time, even when several fall into one frame.' },
  naive: { create: naive, note: 'A shot waits for the next frame, so a faster screen is a better gun.' },
  controls: [{ label: 'Hold to fire', command: 'press', release: 'release' }],
  demo: {
    orders: [
      [130, 'press'],
      [3130, 'release'],
    ],
    length: 5000,
    still: 3250,
  },
  measure: 'Shots fired',
  reading: ({ journal }) => String(journal.from((journal.last('press')?.at ?? 0) - SLACK, 'shot').length),
  setting: 'sunset',
  draw(pen, { now, state, journal }) {
    const flight = (TARGET - MUZZLE.x) / BULLET_SPEED;
    const ages = journal.from(now - flight - 120, 'shot').map((shot) => now - shot.at);
    const shudder = ages[0] > flight ? Math.sin(now / 25) : 0;

    drawShadow(pen, TARGET, 18);
    pen.line(TARGET, 60, TARGET + 10, 88, PALETTE.wood, 3);
    pen.line(TARGET, 60, TARGET - 8, 88, PALETTE.wood, 3);
    [22, 16, 10, 4].forEach((radius, ring) => {
      pen.oval(
        TARGET + shudder,
        MUZZLE.y,
        radius * 0.6,
        radius,
        ring % 2 ? PALETTE.red : PALETTE.cream,
        ring ? 0 : 1.6,
      );
    });

    for (const age of ages.filter((flown) => flown <= flight)) {
      pen.at({ x: MUZZLE.x + age * BULLET_SPEED, y: MUZZLE.y }, () => {
        pen.shape('M-6-3h7q5 1 6 3q-1 2-6 3h-7Z', PALETTE.gold, 1.3);
      });
    }

    drawFigure(pen, 'sheriff', { x: 26, arm: state.firing ? Math.sin(now / 60) * 0.3 : 0.2 });
    drawShadow(pen, 68, 26);
    if (state.firing) drawBurst(pen, { x: MUZZLE.x + 3, y: MUZZLE.y, scale: 0.5, rotation: now / 300 });
    for (const y of [-7, -2, 3]) pen.box(68, MUZZLE.y + y, 38, 4.5, PALETTE.steel, 1.2);
    pen.box(96, MUZZLE.y - 9, 5, 18, PALETTE.gold);
    pen.box(56, MUZZLE.y - 24, 9, 16, PALETTE.iron);
    pen.box(46, MUZZLE.y - 10, 28, 20, PALETTE.gold, undefined, 6);
    pen.emblem('wheel', 34, { x: 66, y: 75 });
  },
};
