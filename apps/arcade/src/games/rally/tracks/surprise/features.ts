import type { Random } from '@sundown/core';
import { sliceAt } from '../course.ts';
import { distanceBetween } from '../geometry.ts';
import { SHORTEST_PERIOD } from '../limits.ts';
import { FORK_RISKS, type HazardKind, type Side, type TrackPlan } from '../plan.ts';
import type { Course } from '../track.ts';

/** Adds something to a plan at about a distance, or gives nothing if it would be no fun there. The result is unchecked. */
export type Feature = (plan: TrackPlan, course: Course, from: number, random: Random) => TrackPlan | undefined;

const whole = (random: Random, min: number, max: number) => Math.round(random.between(min, max));
const anySide = (random: Random) => random.pick<Side>([-1, 1]);
const bendAt = (course: Course, distance: number) => sliceAt(course, distance).curvature;
const isStraight = (course: Course, from: number, length: number) =>
  [0, 0.25, 0.5, 0.75, 1].every((part) => Math.abs(bendAt(course, from + part * length)) < 0.008);

/** What a fork may save. More, and nobody would take the road. */
const FORK_SAVES = { min: 18, max: 60 }; // m
const FORK_WIDTHS = { sand: 13, drop: 8, carts: 11 }; // m

export const fork: Feature = (plan, course, from, random) => {
  const [to, risk] = [from + whole(random, 120, 200), random.pick(FORK_RISKS)];
  const saved = to - from - distanceBetween(sliceAt(course, from), sliceAt(course, to));
  if (saved < FORK_SAVES.min || saved > FORK_SAVES.max) return undefined;
  return { ...plan, forks: [...plan.forks, { risk, from, to, width: FORK_WIDTHS[risk] }] };
};

export const jump: Feature = (plan, course, from) =>
  isStraight(course, from, 40) ? { ...plan, jumps: [...plan.jumps, { from, to: from + 10, height: 1.5 }] } : undefined;

export const gorge: Feature = (plan, course, from, random) => {
  if (!isStraight(course, from - 14, 60)) return undefined;
  return {
    ...plan,
    patches: [...plan.patches, { surface: 'dash', from: from - 12, to: from - 5, left: -3, right: 3 }],
    jumps: [...plan.jumps, { from, to: from + 12, height: 3, gap: whole(random, 12, 20) }],
  };
};

/** On the outside of a bend. */
export const ledge: Feature = (plan, course, from, random) => {
  const to = from + whole(random, 60, 110);
  const bend = bendAt(course, (from + to) / 2);
  if (Math.abs(bend) < 0.01) return undefined;
  return { ...plan, ledges: [...plan.ledges, { from, to, side: bend > 0 ? -1 : 1 }] };
};

export const hazard =
  (kind: HazardKind): Feature =>
  (plan, course, distance, random) => {
    if (kind === 'boulders' && sliceAt(course, distance).y < sliceAt(course, distance - 90).y) return undefined;
    const period = whole(random, SHORTEST_PERIOD[kind], 1.5 * SHORTEST_PERIOD[kind]);
    const delay = whole(random, 0, period - 1);
    return { ...plan, hazards: [...plan.hazards, { kind, distance, side: anySide(random), period, delay }] };
  };

const isFree = ({ patches, jumps }: TrackPlan, from: number) =>
  [...patches, ...jumps].every((other) => Math.abs(other.from - from) > 60);

export const ford: Feature = (plan, course, from) => {
  const [before, here, after] = [-30, 12, 54].map((ahead) => sliceAt(course, from + ahead));
  if (!isFree(plan, from) || 2 * here.y > before.y + after.y || Math.abs(here.tilt) > 0.02) return undefined;
  return { ...plan, patches: [...plan.patches, { surface: 'water', from, to: from + 24, left: -14, right: 14 }] };
};

/** On the inside of a bend, where it costs the best line. */
export const bog: Feature = (plan, course, from, random) => {
  const { curvature, halfWidth } = sliceAt(course, from + 11);
  if (Math.abs(curvature) < 0.015 || !isFree(plan, from)) return undefined;
  const edge = Math.ceil(halfWidth) + 1;
  const [left, right] = curvature > 0 ? [3, edge] : [-edge, -3];
  const surface = random.pick(['mud', 'sand'] as const);
  return { ...plan, patches: [...plan.patches, { surface, from, to: from + 22, left, right }] };
};

export const dash: Feature = (plan, course, from, random) => {
  if (!isStraight(course, from, 30) || !isFree(plan, from)) return undefined;
  const left = whole(random, -6, 1);
  return { ...plan, patches: [...plan.patches, { surface: 'dash', from, to: from + 7, left, right: left + 5 }] };
};
