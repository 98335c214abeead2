import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { drawKart } from '../../picture/figures.ts';
import type { ExhibitOf, Sight } from '../../rig/exhibit.ts';
import { whole } from '../../rig/readings.ts';
import { GATES } from './course.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const START = 52;
const FINISH = GATES.at(-1)!;
const KARTS = [
  { name: 'Red', driver: 'sheriff', paint: PALETTE.red, ink: '#ff9d8a', y: 80 },
  { name: 'Teal', driver: 'cowgirl', paint: PALETTE.teal, ink: '#7df0c0', y: 98 },
] as const;

/** The first kart over the line in the race that is under way or just over. */
const winnerOf = ({ journal }: Sight) => journal.from(journal.last('start')?.at ?? 0, 'finish').at(0)?.value;

export const race: ExhibitOf<typeof exact> = {
  id: 'race',
  title: 'Race board',
  emblem: 'boot',
  api: 'createRace',
  story: 'A photo finish: Teal is 7 ms quicker than Red. The signs show both karts’ times at each gate.',
  exact: { create: exact, note: 'Each crossing is timed inside the frame, so the quicker kart wins.' },
  naive: { create: naive, note: 'Both cross in one frame, and the order of a loop picks the winner.' },
  controls: [
    { label: 'Start', command: 'start' },
    { label: 'Hold to boost Red', command: 'boost', release: 'coast' },
  ],
  demo: { orders: [[0, 'start']], length: 5000, still: 2500 },
  measure: 'Winner',
  reading(sight) {
    const winner = winnerOf(sight);
    return winner === undefined ? '–' : `${KARTS[winner].name} ${whole(sight.state[winner].splits.at(-1)!)}`;
  },
  setting: 'noon',
  draw(pen, sight) {
    pen.box(0, 72, 400, 28, PALETTE.road, 0, 0);
    for (let square = 0; square < 14; square++) {
      const [column, row] = [square % 2, Math.floor(square / 2)];
      pen.box(START + FINISH + column * 4, 72 + row * 4, 4, 4, (row + column) % 2 ? PALETTE.ink : PALETTE.cream, 0, 0);
    }
    GATES.forEach((gate, index) => {
      pen.line(START + gate, 30, START + gate, 72, PALETTE.woodPale, 2.5, 1.2);
      pen.box(START + gate - 54, 3, 74, 31, PALETTE.ink, 0, 4);
      KARTS.forEach(({ name, ink }, kart) => {
        const split = sight.state[kart].splits.at(index);
        const lettering = { size: 14, colour: ink, outlined: false };
        pen.text(name.toUpperCase(), START + gate - 49, 16 + kart * 14, { ...lettering, align: 'left' });
        pen.text(split ? whole(split) : '–', START + gate + 15, 16 + kart * 14, { ...lettering, align: 'right' });
      });
    });
    KARTS.forEach(({ driver, paint, y }, kart) => {
      const { x } = sight.state[kart];
      const rolled = tween(x - FINISH, { to: 22, duration: 44, ease: ease.outQuad });
      drawKart(pen, driver, paint, { x: START + Math.min(x, FINISH) + rolled, y, scale: 0.8 });
    });
    const winner = winnerOf(sight);
    if (winner === undefined) return;
    pen.text(`${KARTS[winner].name.toUpperCase()} WINS`, 210, 93, { size: 22, colour: KARTS[winner].ink });
  },
};
