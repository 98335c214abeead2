import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { drawBurst, drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

/** In game time. */
const TUMBLE = 600;
const BACK_UP = 1700;

export const hitStop: ExhibitOf<typeof exact> = {
  id: 'hit-stop',
  title: 'Hit-stop',
  emblem: 'locomotive',
  api: 'createClocks',
  story: 'A hit freezes the game for 80 ms, then runs it at quarter speed for 600. The train shows game time.',
  exact: { create: exact, note: 'Both spans count in real time, so every hit costs the game 530 ms.' },
  naive: { create: naive, note: 'Counted in frames, it drags at 20 Hz and is gone in a blink at 144.' },
  controls: [{ label: 'Shoot', command: 'shoot' }],
  demo: { orders: [[430, 'shoot']], length: 4000, still: 1250 },
  measure: 'Time held back',
  reading: ({ state, journal, since }) =>
    milliseconds(journal.last('shoot') && since('shoot') - (state.time - state.hitAt)),
  setting: 'sunset',
  draw(pen, { state: { time, hitAt, frozen, slowed }, journal }) {
    pen.line(0, 73, 400, 73, PALETTE.woodDark, 1.5, 0);
    pen.at({ x: ((time * 0.11 + 110) % 500) - 20, y: 60 }, () => {
      for (const x of [-66, -40]) {
        pen.box(x, -4, 23, 13, PALETTE.rock, 1.2);
        for (const wheel of [5, 18]) pen.disc(x + wheel, 10, 3, PALETTE.gold, 1.2);
      }
      for (const offset of [0, 1, 2]) {
        const drift = (time / 700 + offset / 3) % 1;
        pen.at({ opacity: 1 - drift }, () =>
          pen.disc(6 - drift * 34, -17 - drift * 14, 3 + drift * 5, PALETTE.cream, 0),
        );
      }
      pen.emblem('locomotive', 32, {});
    });

    const sinceHit = journal.last('shoot') ? time - hitAt : Infinity;
    const isDown = sinceHit < BACK_UP;
    const flown = isDown ? tween(sinceHit, { duration: TUMBLE, ease: ease.outQuad }) : 0;
    drawFigure(pen, 'sheriff', { x: 36, armed: true, arm: tween(sinceHit, { from: -0.6, to: 0, duration: 300 }) });
    drawFigure(pen, 'bandit', {
      x: 190 + flown * 130,
      y: 90 - 70 * flown * (1 - flown) - flown * 8,
      rotation: -flown * 1.5,
      mirrored: true,
      dazed: isDown,
      arm: isDown ? -0.9 : 1.2,
    });
    if (sinceHit < 90) drawBurst(pen, { x: 180, y: 62, scale: 0.8 - sinceHit / 200 });
    if (frozen || slowed)
      pen.text(frozen ? 'FROZEN' : 'SLOW ×¼', 390, 22, { size: 19, align: 'right', colour: PALETTE.gold });
  },
};
