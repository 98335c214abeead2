import { PALETTE } from '@sundown/assets/look/palette.ts';
import { drawChart } from '../../picture/charts.ts';
import { drawFigure } from '../../picture/figures.ts';
import { VERDICT_COLOURS } from '../../picture/pen.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import type { Journal } from '../../rig/journal.ts';
import { milliseconds } from '../../rig/readings.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const BANDIT = 90;
const BOUNCE = 450;

/** How long the last unbroken spell of stuns took, once it is over. */
function lastSpell({ entries }: Journal) {
  let start: number | undefined;
  let length: number | undefined;
  for (const { name, at } of entries) {
    if (name === 'stunned') start ??= at;
    else if ((name === 'recovered' || name === 'freed') && start !== undefined)
      [length, start] = [at - start, undefined];
  }
  return length;
}

export const stun: ExhibitOf<typeof exact> = {
  id: 'stun',
  title: 'Shrinking stun',
  emblem: 'horseshoe',
  api: 'createStuns',
  story: 'Horseshoes rain on a bandit. Each stuns for half as long as the last, and the fourth sets him free.',
  exact: { create: exact, note: 'Stuns shrink, then give way to immunity. Nobody is locked down for good.' },
  naive: { create: naive, note: 'Each hit restarts the full stun, and frames decide when it ends.' },
  controls: [{ label: 'Throw a horseshoe', command: 'hit' }],
  demo: { orders: [130, 1030, 1430, 1630, 2160, 2703].map((at) => [at, 'hit']), length: 5500, still: 8500 },
  measure: 'Stuck for',
  reading: ({ journal }) => milliseconds(lastSpell(journal)),
  setting: 'noon',
  draw(pen, sight) {
    const { now, state, journal } = sight;
    const dazed = state.stunned > 0;
    drawChart(pen, sight, 'STUN LEFT', ({ stunned }) => stunned / 1000, 'hit');
    if (state.immune) pen.disc(BANDIT, 58, 38, '#7df0c066');
    drawFigure(pen, 'bandit', {
      x: BANDIT,
      dazed,
      rotation: dazed ? Math.sin(now / 130) * 0.14 : 0,
      arm: state.immune ? -0.9 : 1.25,
    });
    if (state.immune) pen.text('IMMUNE', BANDIT, 17, { colour: VERDICT_COLOURS.good });
    for (const third of dazed ? [0, 1, 2] : []) {
      const angle = now / 180 + (third * 2 * Math.PI) / 3;
      pen.emblem('life', 13, { x: BANDIT + Math.cos(angle) * 24, y: 20 + Math.sin(angle) * 5 });
    }
    for (const { at } of journal.from(now - BOUNCE, 'hit')) {
      const along = (now - at) / BOUNCE;
      pen.emblem('horseshoe', 22, {
        x: BANDIT - 16 - along * 60,
        y: 36 + along * (120 * along - 70),
        rotation: -along * 7,
      });
    }
    if (dazed) pen.text('STUNNED', BANDIT + 2, 97, { size: 13, colour: PALETTE.gold });
  },
};
