import type { Random } from '@sundown/core';
import type { Role } from '../base/roles.ts';
import { setTimer } from '../base/timers.ts';
import { setStance } from './shots.ts';
import type { Street } from './street.ts';

/** Milliseconds into a wave. */
const DRAWS = { earliest: 1000, latest: 4000, apart: 300 };

/** Sorted, and every allowed set of times as likely as any other. */
function pickTimes(random: Random, count: number): number[] {
  const { earliest, latest, apart } = DRAWS;
  return Array.from({ length: count }, () => random.int(earliest, latest - apart * (count - 1)))
    .sort((first, second) => first - second)
    .map((time, index) => time + apart * index);
}

/** A boss lets the gang go first, and a wave never ends with waiting for townsfolk. */
function putLast(order: number[], roles: readonly Role[]): number[] {
  const boss = order.find((figure) => roles[figure] === 'boss');
  const last = boss ?? order.findLast((figure) => roles[figure] !== 'townsfolk');
  return last === undefined ? order : [...order.filter((figure) => figure !== last), last];
}

/** Has the figures wait for new times to draw, counted from `from`. */
export function scheduleDraws(street: Street, figures: readonly number[], from: number) {
  const times = pickTimes(street.random, figures.length);
  putLast(street.random.shuffle(figures), street.Figure.role).forEach((figure, index) => {
    setStance(street, figure, 'waiting');
    setTimer(street, figure, from + times[index]);
  });
  street.flow.liveFrom = from;
}
