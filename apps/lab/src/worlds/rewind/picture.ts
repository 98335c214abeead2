import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, entitiesWith, lerp, tween } from '@sundown/core';
import { hasComponent } from 'bitecs';
import { drawBackdrop } from '../../picture/backdrop.ts';
import { drawBurst, drawFigure, drawScaled } from '../../picture/figures.ts';
import { WIDTH, type Pen } from '../../picture/pen.ts';
import { STEPS, type Reel } from './reel.ts';
import { FLIGHT, REMAINS, type Raid } from './rules.ts';

const SHERIFF = { x: 66, y: 126 };
const SIZE = 0.56;
const feetOf = (row: number) => 97 + row * 15;

function drawBank(pen: Pen) {
  pen.shape('M-4 112V40h10v-9h44v9h10v72Z', PALETTE.rock);
  pen.box(7, 38, 42, 17, PALETTE.cream);
  pen.text('BANK', 28, 52, { colour: PALETTE.ink, outlined: false });
  pen.box(30, 78, 20, 34, PALETTE.woodDark);
  pen.box(5, 78, 17, 17, PALETTE.lamp);
  pen.shape('M-4 62h66l5 9h-71Z', PALETTE.teal);
  pen.box(-4, 110, 70, 5, PALETTE.woodPale);
}

function drawEntity(pen: Pen, { world, Place, Bandit, timers, fuses, scales }: Raid['view'], entity: number) {
  const [x, feet] = [Place.x[entity], feetOf(Place.row[entity])];
  if (fuses.has(entity)) {
    const flown = 1 - fuses.Fuse.remaining[entity] / FLIGHT;
    const y = lerp(SHERIFF.y - 25, feet - 8, flown) - 260 * flown * (1 - flown);
    pen.emblem('dynamite', 20, { x: lerp(SHERIFF.x, x, flown), y, rotation: flown * 9 });
  } else if (hasComponent(world, entity, Bandit)) {
    const isSlowed = scales.scaleOf(entity) < 1;
    drawScaled(pen, x, feet, SIZE, () => drawFigure(pen, 'bandit', { mirrored: true, stride: x / 4, dazed: isSlowed }));
    pen.text(`#${entity}`, x, feet - 39, { size: 9, colour: isSlowed ? PALETTE.gold : PALETTE.cream });
  } else {
    const gone = 1 - timers.Timer.remaining[entity] / REMAINS;
    const fall = ease.outBounce(Math.min(gone * 2, 1));
    pen.at({ opacity: Math.min(3 - 3 * gone, 1) }, () => {
      drawScaled(pen, x + fall * 8, feet, SIZE, () =>
        drawFigure(pen, 'bandit', { mirrored: true, dazed: true, rotation: -fall * 1.5 }),
      );
      pen.emblem('skull', 13, { x: x + 14, y: feet - 22 - gone * 26 });
    });
  }
}

/** Everything here is read from the world, so all of it runs backwards too. */
export function drawRaid(pen: Pen, { raid: { view }, isRewinding }: Reel) {
  const { time, shot, blast, down, robbed } = view.state;
  drawBackdrop(pen, 'sunset');
  drawBank(pen);
  const arm = tween(time - shot.at, { from: -0.5, to: 0, duration: 250 });
  drawScaled(pen, SHERIFF.x, SHERIFF.y, 0.7, () => drawFigure(pen, 'sheriff', { armed: true, arm }));
  const { row } = view.Place;
  for (const entity of entitiesWith(view.world, view.Place).sort((first, second) => row[first] - row[second])) {
    drawEntity(pen, view, entity);
  }
  if (time - shot.at < 90) {
    pen.line(SHERIFF.x + 30, SHERIFF.y - 22, shot.x, feetOf(shot.row) - 16, PALETTE.flash, 1.2, 0);
    drawBurst(pen, { x: SHERIFF.x + 32, y: SHERIFF.y - 22, scale: 0.35 });
  }
  if (time - blast.at < 450) {
    const scale = tween(time - blast.at, { from: 0.6, to: 2.6, duration: 300, ease: ease.outBack });
    drawBurst(pen, { x: blast.x, y: 106, scale, opacity: Math.min((450 - time + blast.at) / 150, 1) });
  }
  if (isRewinding) {
    pen.box(0, 0, WIDTH, pen.height, '#3f62b51c', 0, 0);
    pen.shape('M166 10l-9 6l9 6ZM176 10l-9 6l9 6Z', PALETTE.cream);
    pen.text('REWIND', 181, 22, { size: 17, align: 'left' });
  }
  pen.text(`${down} DOWN`, WIDTH - 8, 19, { align: 'right', colour: PALETTE.gold });
  pen.text(`${robbed} GOT IN`, 8, 19, { align: 'left' });
}

/** The recording, behind the slider: how many bandits there were, and each throw. */
export function drawRecording(pen: Pen, { notes, timeline }: Reel) {
  const { height } = pen;
  const place = (step: number) => (step / STEPS) * WIDTH;
  pen.box(0, 0, WIDTH, height, PALETTE.ink, 0, 0);
  pen.box(0, 0, place(timeline.length), height, PALETTE.plum, 0, 0);
  for (let step = 0; step < timeline.length; step += 25) {
    const tall = Math.min((notes[step].bandits + 1) / 12, 1) * height;
    pen.box(place(step), height - tall, place(19), tall, step < timeline.steps ? PALETTE.gold : '#b98fc9', 0, 0);
  }
  notes.forEach(({ hasThrow }, step) => {
    if (hasThrow) pen.emblem('dynamite', height * 0.7, { x: place(step), y: height * 0.4 });
  });
}
