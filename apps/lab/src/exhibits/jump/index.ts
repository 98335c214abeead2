import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawFigure, drawScaled } from '../../picture/figures.ts';
import { VERDICT_COLOURS, type Pen } from '../../picture/pen.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';
import { JUMP, ROOF, WAGON } from './runner.ts';

const RUNNER = 130;
const ROOF_TOP = 70;
const SCALE = 0.62;
/** Units for each ms of running. */
const PACE = 0.15;
/** How long a word about a press stays up, in ms. */
const CAPTION = 700;
const BUFFER = 120;
const LOST = 'PRESS LOST';

function drawWagon(pen: Pen, left: number) {
  const width = ROOF * PACE;
  pen.box(left + width, 88, (WAGON - ROOF) * PACE, 3, PALETTE.iron, 0);
  pen.box(left + 2, ROOF_TOP, width - 4, 22, PALETTE.rockDark);
  for (let x = 14; x < width - 20; x += 26) pen.box(left + x, ROOF_TOP + 8, 16, 9, PALETTE.lamp, 1);
  pen.box(left, ROOF_TOP, width, 4, PALETTE.woodPale);
  for (const x of [20, 38, width - 38, width - 20]) pen.emblem('wheel', 14, { x: left + x, y: 94 });
}

/** What became of a press. The naive side dates a jump by its last frame, up to 50 ms before the press. */
function outcomeOf(pressedAt: number, jumpedAt: number, now: number) {
  if (jumpedAt < pressedAt - 50) return now - pressedAt > BUFFER ? LOST : '';
  if (jumpedAt > pressedAt) return `BUFFERED ${jumpedAt - pressedAt} ms`;
  const pastEdge = (jumpedAt % WAGON) - ROOF;
  return pastEdge > 0 ? `COYOTE TIME ${pastEdge} ms` : 'JUMP';
}

export const jump: ExhibitOf<typeof exact> = {
  id: 'jump',
  title: 'Input buffer',
  emblem: 'cactus',
  api: 'createInputBuffers',
  story: 'Jump from wagon to wagon. The demo presses just after an edge, and just before a landing, as people do.',
  exact: { create: exact, note: 'An early press waits 120 ms. A late one has 100 ms of coyote time.' },
  naive: { create: naive, note: 'A press counts only if the last frame had her feet on a roof.' },
  controls: [{ label: 'Jump', command: 'press' }],
  demo: { orders: [1190, 2080, 2540].map((at) => [at, 'press']), length: 3000, still: 2850 },
  measure: 'Jumps made',
  reading: ({ state }) => `${state.jumps}`,
  setting: 'sunset',
  draw(pen, { state: { time, jumpedAt }, journal, since }) {
    const onWagon = time % WAGON;
    for (const wagon of [-1, 0, 1, 2]) drawWagon(pen, RUNNER + (wagon * WAGON - onWagon) * PACE);

    const flown = (time - jumpedAt) / JUMP;
    const falling = Math.min(onWagon - ROOF, time - jumpedAt - JUMP);
    const isClimbing = time > WAGON && onWagon < 150 && jumpedAt + JUMP < time - onWagon;
    const sunk = isClimbing ? (150 - onWagon) / 4 : Math.max(falling, 0) ** 2 / 2400;
    const feet = ROOF_TOP + (flown < 1 ? -100 * flown * (1 - flown) : sunk);
    drawScaled(pen, RUNNER, feet, SCALE, () =>
      drawFigure(pen, 'cowgirl', {
        stride: flown < 1 ? 1.4 : time / 55,
        arm: flown < 1 || sunk ? -1 : 0.8,
        dazed: sunk > 6,
      }),
    );

    if (since('press') > CAPTION) return;
    const word = outcomeOf(journal.last('press')!.at, jumpedAt, time);
    pen.text(word, 390, 24, {
      size: 20,
      align: 'right',
      colour: word === LOST ? VERDICT_COLOURS.bad : VERDICT_COLOURS.good,
    });
  },
};
