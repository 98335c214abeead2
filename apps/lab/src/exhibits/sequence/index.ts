import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { drawBurst, drawFigure } from '../../picture/figures.ts';
import { VERDICT_COLOURS, WIDTH } from '../../picture/pen.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

/** The script's cues, as the strip along the top names them. */
const STRIP = ['ENTER', 'TAUNT', '3', '2', '1', 'SHOOT', 'REWARD'];
const CUES = ['enter', 'taunt', 'count', 'shoot', 'reward'];
const BANDIT = 310;

export const sequence: ExhibitOf<typeof exact> = {
  id: 'sequence',
  title: 'Sequences',
  emblem: 'guitar',
  api: 'createSequences',
  story: 'A cutscene of seven cues, written as data. Skip it half-way, and see who still gets the reward.',
  exact: { create: exact, note: 'Waits add up exactly, and a skip still gives every cue.' },
  naive: { create: naive, note: 'Every wait runs a little over, and a skip loses the reward.' },
  controls: [
    { label: 'Play the scene', command: 'play' },
    { label: 'Skip', command: 'skip' },
  ],
  demo: {
    orders: [
      [130, 'play'],
      [5030, 'play'],
      [6410, 'skip'],
    ],
    length: 8500,
    still: 4250,
  },
  measure: 'Scene took',
  reading: ({ journal }) => milliseconds(journal.span('play', 'ended')),
  setting: 'sunset',
  draw(pen, { now, state, journal, since }) {
    const start = journal.last('play')?.serial ?? Infinity;
    const given = journal.entries.filter(({ name, serial }) => serial > start && CUES.includes(name));
    const latest = given.at(-1)?.name;
    const isShot = latest === 'shoot' || latest === 'reward';
    const walked = latest === 'enter' && state.isPlaying ? tween(since('enter'), { duration: 700 }) : 1;
    const fallen = isShot ? tween(since('shoot'), { duration: 400, ease: ease.outBounce }) : 0;

    drawFigure(pen, 'sheriff', { x: 80, armed: isShot, arm: isShot ? 0 : 1.25 });
    if (latest) {
      const x = BANDIT + (1 - walked) * 115;
      const stride = walked < 1 ? now / 60 : 0;
      drawFigure(pen, 'bandit', {
        x,
        y: 90 - fallen * 8,
        mirrored: true,
        stride,
        dazed: isShot,
        rotation: -fallen * 1.5,
      });
    }
    if (isShot && since('shoot') < 140) drawBurst(pen, { x: 130, y: 58, scale: 0.6 });
    if (latest === 'reward') {
      pen.emblem('moneybag', tween(since('reward'), { to: 44, duration: 300, ease: ease.outBack }), { x: 178, y: 66 });
      pen.text('+$50', 204, 74, { size: 24, align: 'left', colour: PALETTE.gold });
    } else if (!state.isPlaying && latest) pen.text('NO REWARD', 196, 68, { size: 24, colour: VERDICT_COLOURS.bad });
    else if (latest === 'count') pen.text(STRIP[given.length - 1], 196, 74, { size: 48, colour: PALETTE.gold });
    else if (latest === 'taunt') {
      pen.shape('M140 30h128q6 0 6 6v8l14 8l-14 2q0 4-6 4h-128q-6 0-6-6v-16q0-6 6-6Z', PALETTE.cream);
      pen.text('Nice hat. I’ll take it.', 204, 49, { colour: PALETTE.ink, outlined: false });
    }

    pen.box(0, 0, WIDTH, 19, PALETTE.ink, 0, 0);
    STRIP.forEach((label, index) => {
      const isGiven = index < given.length;
      pen.box(3 + index * 56.6, 2.5, 54, 14, isGiven ? PALETTE.gold : PALETTE.plum, 0, 3);
      pen.text(label, 30 + index * 56.6, 14, {
        size: 12,
        colour: isGiven ? PALETTE.ink : PALETTE.cream,
        outlined: false,
      });
    });
  },
};
