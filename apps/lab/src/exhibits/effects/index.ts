import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawChart } from '../../picture/charts.ts';
import { drawBurst, drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const BANDIT = 84;
const FLASH = 110;

export const effects: ExhibitOf<typeof exact> = {
  id: 'effects',
  title: 'Status effects',
  emblem: 'rattlesnake',
  api: 'createEffects, createTimeScales',
  story:
    'Each snake bite takes a quarter of a bandit’s speed for 1,520 ms, and three can stack. Notches are his shots.',
  exact: { create: exact, note: 'He has a time of his own, so his legs and his gun slow together.' },
  naive: { create: naive, note: 'His legs slow, for whole frames. His gun fires on at full speed.' },
  controls: [{ label: 'Bite', command: 'bite' }],
  demo: { orders: [730, 1110, 1540].map((at) => [at, 'bite']), length: 4500, still: 6500 },
  measure: 'Time lost',
  reading: ({ now, state }) => milliseconds(now - state.walked),
  setting: 'noon',
  draw(pen, sight) {
    const { walked, stacks } = sight.state;
    for (const offset of [0, 230]) pen.emblem('cactus', 30, { x: 440 - ((walked / 9 + offset) % 460), y: 66 });
    drawChart(pen, sight, `HIS SPEED: ${100 - 25 * stacks}%`, (state) => 1 - state.stacks / 4, 'fired');
    pen.at({ opacity: stacks / 5 }, () => pen.disc(BANDIT, 58, 36, PALETTE.cactus, 0));
    drawFigure(pen, 'bandit', { x: BANDIT, stride: walked / 70, armed: true, arm: -0.1, dazed: stacks === 3 });
    if (sight.since('fired') < FLASH) drawBurst(pen, { x: BANDIT + 48, y: 53, scale: 0.5 });
    for (const slot of [0, 1, 2]) {
      const y = 80 - slot * 30;
      pen.disc(22, y, 13, slot < stacks ? PALETTE.cream : '#2b163340', slot < stacks ? undefined : 0);
      if (slot < stacks) pen.emblem('rattlesnake', 22, { x: 22, y });
    }
  },
};
