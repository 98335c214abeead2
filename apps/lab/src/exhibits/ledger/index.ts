import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { drawBurst, drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { whole } from '../../rig/readings.ts';
import { ROUND, sinceDraw } from './duel.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const BANDIT = 170;
const LINES = [
  ['speed', 'Speed'],
  ['streak', 'Streak'],
  ['tooSoon', 'Too soon'],
  ['total', 'Total'],
] as const;

export const ledger: ExhibitOf<typeof exact> = {
  id: 'ledger',
  title: 'Score ledger',
  emblem: 'moneybag',
  api: 'createLedger, reactionPoints',
  story: 'Shoot when the bandit draws. Speed and streaks earn points, and shooting too soon costs up to 300.',
  exact: { create: exact, note: 'The same reaction earns the same points, and the lines add up to the total.' },
  naive: { create: naive, note: 'A slow screen makes you slower, and the receipt doesn’t add up.' },
  controls: [{ label: 'Shoot', command: 'shoot' }],
  demo: { orders: [610, 1252, 3303, 5204].map((at) => [at, 'shoot']), length: 3 * ROUND, still: 5250 },
  measure: 'Score',
  reading: ({ state }) => whole(state.total),
  setting: 'sunset',
  draw(pen, { now, state, since }) {
    const drawn = sinceDraw(now);
    const sinceShot = since('shoot');
    const isHit = since('hit') <= drawn;
    const fall = isHit ? tween(since('hit'), { duration: 400, ease: ease.outBounce }) : 0;
    drawFigure(pen, 'sheriff', { x: 28, armed: true, arm: sinceShot < 400 ? -0.1 : 0.9 });
    if (sinceShot < 150) drawBurst(pen, { x: 74, y: 53, scale: 0.5 });
    drawFigure(pen, 'bandit', {
      x: BANDIT,
      y: 90 - fall * 7,
      mirrored: true,
      armed: drawn >= 0 && !isHit,
      arm: drawn < 0 ? 1.25 : 0,
      dazed: isHit,
      rotation: -fall * 1.4,
    });
    if (drawn >= 0 && !isHit) pen.text('DRAW!', BANDIT - 52, 28, { size: 22, colour: PALETTE.gold });
    else if (sinceShot < 500 && sinceDraw(now - sinceShot) < 0) pen.text('TOO SOON', 100, 28, { size: 19 });

    pen.box(262, 8, 128, 84, PALETTE.cream, undefined, 3);
    pen.line(270, 68, 382, 68, PALETTE.ink, 1, 0);
    LINES.forEach(([line, label], row) => {
      const y = line === 'total' ? 86 : 27 + row * 17;
      const lettering = { size: line === 'total' ? 18 : 15, colour: PALETTE.ink, outlined: false };
      pen.text(label, 270, y, { ...lettering, align: 'left' });
      pen.text(whole(state[line]).replace('-', '−'), 382, y, { ...lettering, align: 'right' });
    });
  },
};
