import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Sight } from '../rig/exhibit.ts';
import { HISTORY } from '../rig/lane.ts';
import { HEIGHT, WIDTH, type Pen } from './pen.ts';

const BOARD = { left: 172, width: 214, top: 30, height: 38 };

/** A signboard on which the last seconds of a value from 0 to 1 scroll by. Entries called `mark` get a notch. */
export function drawChart<State>(
  pen: Pen,
  sight: Sight<State>,
  title: string,
  valueOf: (state: State) => number,
  mark: string,
) {
  const { left, width, top, height } = BOARD;
  const bottom = top + height;
  const place = (time: number) => left + Math.max(1 - (sight.now - time) / HISTORY, 0) * width;
  for (const x of [left + 22, left + width - 28]) pen.box(x, bottom, 6, 22, PALETTE.woodDark);
  pen.box(left - 7, 7, width + 14, bottom + 1, PALETTE.wood, undefined, 5);
  pen.box(left - 3, 11, width + 6, bottom - 7, PALETTE.ink, 0, 3);
  pen.text(title, left + 2, 24, { size: 13, align: 'left', colour: '#e3b9a6', outlined: false });

  // Each value stands until the next frame, as it does on a screen.
  const outline: [number, number][] = [[place(sight.history[0].now), bottom]];
  for (const { now, state } of sight.history) {
    outline.push([place(now), outline.at(-1)![1]], [place(now), bottom - 1 - valueOf(state) * (height - 1)]);
  }
  pen.polygon([...outline, [left + width, bottom]], pen.gradient(top, bottom, [PALETTE.gold, PALETTE.orange]));
  for (const { at } of sight.journal.from(sight.now - HISTORY, mark)) {
    pen.at({ x: place(at), y: bottom }, () => pen.shape('M0-3l4 8h-8Z', PALETTE.cream, 1.2));
  }
}

/** One tick for each frame of the last second: a hitch shows as a gap. */
export function drawFrameTicks(pen: Pen, { now, history }: Sight) {
  const outline: [number, number][] = [];
  for (const frame of history) {
    const x = (1 - (now - frame.now) / 1000) * (WIDTH - 1);
    if (x >= 0) outline.push([x, HEIGHT], [x, HEIGHT - 3], [x + 1, HEIGHT - 3], [x + 1, HEIGHT]);
  }
  pen.box(0, HEIGHT - 4, WIDTH, 4, PALETTE.ink, 0, 0);
  pen.polygon(outline, '#fff1d6b3');
}
