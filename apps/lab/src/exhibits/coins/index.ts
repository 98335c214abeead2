import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, lerp, tween } from '@sundown/core';
import { drawFigure, drawShadow } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { whole } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const BAG = 40;
const CHEST = 262;
const NOTICE = 1600;

export const coins: ExhibitOf<typeof exact> = {
  id: 'coins',
  title: 'Flying coins',
  emblem: 'coin',
  api: 'createWallets',
  story: 'A bounty of 103 flies into your chest as ten coins. Buy a hat for 90 before they have all landed.',
  exact: { create: exact, note: 'The money is yours at once. The counter catches up, to the last coin.' },
  naive: { create: naive, note: 'Only 100 arrive, and your screen decides whether you can afford the hat.' },
  controls: [
    { label: 'Collect 103', command: 'award' },
    { label: 'Buy for 90', command: 'buy' },
  ],
  demo: {
    orders: [
      [130, 'award'],
      [1160, 'buy'],
    ],
    length: 4000,
    still: 1250,
  },
  measure: 'Counter shows',
  reading: ({ state }) => whole(state.shown),
  setting: 'noon',
  draw(pen, { state, journal, since }) {
    for (const along of state.flying.filter((progress) => progress > 0)) {
      pen.emblem('coin', 19, { x: lerp(BAG, CHEST, along), y: lerp(50, 62, along) - 150 * along * (1 - along) });
    }
    drawShadow(pen, BAG, 24);
    pen.emblem('moneybag', 54, { x: BAG, y: 66 });
    drawShadow(pen, CHEST, 34);
    pen.at({ x: CHEST, y: 90 }, () => {
      pen.shape('M22-30l10-26q12 6 8 18l-12 10Z', PALETTE.woodDark);
      pen.box(-28, -30, 56, 30, PALETTE.wood);
      for (const x of [-28, 22]) pen.box(x, -30, 6, 30, PALETTE.gold);
      pen.text(whole(state.shown), 0, -8, { size: 21 });
    });

    pen.emblem('hat', 24, { x: 140, y: 84 });
    pen.text(`${journal.from(0, 'sold').length} BOUGHT`, 156, 91, { align: 'left' });

    const sinceAsked = since('sold', 'refused');
    const answer = sinceAsked < NOTICE ? journal.last('sold', 'refused')?.name : undefined;
    drawFigure(pen, 'cowgirl', { x: 368, mirrored: true, arm: answer === 'refused' ? 1.25 : 0 });
    const lift = answer === 'sold' ? tween(sinceAsked, { to: 14, duration: 300, ease: ease.outBack }) : 0;
    if (answer !== 'refused') pen.emblem('hat', 32, { x: 336, y: 54 - lift });
    if (answer)
      pen.text(answer === 'sold' ? 'SOLD!' : 'NO SALE', 348, 19, {
        size: 19,
        colour: answer === 'sold' ? PALETTE.gold : PALETTE.cream,
      });
  },
};
