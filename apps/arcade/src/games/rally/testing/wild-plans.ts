// Plans at the edges of what `checkPlan` accepts: short, narrow, tight and steep, with anything anywhere.
import { createRandom } from '@sundown/core';
import { checkPlan } from '../tracks/check/check-plan.ts';
import { layCourse } from '../tracks/course.ts';
import { RANGES } from '../tracks/limits.ts';
import { FORK_RISKS, HAZARD_KINDS, PATCH_SURFACES } from '../tracks/plan.ts';
import { everything } from './everything.ts';

const BARE = { ...everything, patches: [], jumps: [], ledges: [], forks: [], hazards: [], crates: [] };

/** As often one end of the range as anything between. */
function anyOf(random, { min, max, step }) {
  const between = min + step * Math.round(random.between(0, (max - min) / step));
  return random.pick([min, max, between, between]);
}

function wildRoad(random, seed) {
  const count = Math.floor(random.between(3, 12));
  const size = random.pick([60, 70, 100, 140, 200]);
  const hill = random.pick([0, 0, size / 8, size / 3]);
  const [hand, laps] = [random.pick([-1, 1]), count > 6 && size > 100 && random.chance(0.5) ? 2 : 1];
  const corners = Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + random.between(-0.3, 0.3))) / count;
    const reach = size * random.between(0.4, 1.3);
    return {
      x: Math.round(hand * reach * Math.cos(angle)),
      // Twice up and down for once across is a figure of eight.
      z: Math.round(reach * Math.sin(laps * angle)),
      radius: random.pick([10, 12, 16, 24, 40, 60]),
      y: Math.round(laps > 1 ? 8 + 8 * Math.sin(angle) : random.between(0, hill)),
      ...(random.chance(0.2) && { bank: anyOf(random, RANGES.corners.bank) }),
      ...(random.chance(0.1) && { width: anyOf(random, RANGES.corners.width) }),
    };
  });
  const [width, shoulder] = [random.pick([10, 10, 14, 26]), random.pick([0, 0, 2, 8])];
  return { ...BARE, key: `wild-${seed}`, width, shoulder, corners };
}

function wildFeature(random, length) {
  const from = Math.round(random.between(0, length));
  const span = (least, most) => ({ from, to: from + anyOf(random, { min: least, max: most, step: 1 }) });
  const any = (list, ...fields) =>
    Object.fromEntries(fields.map((field) => [field, anyOf(random, RANGES[list][field])]));
  const fork = ['forks', { risk: random.pick(FORK_RISKS), ...span(60, 240), ...any('forks', 'width') }];
  const period = random.pick([3, 4, 6, 10]);
  return random.pick([
    ['patches', { surface: random.pick(PATCH_SURFACES), ...span(3, 60), ...any('patches', 'left', 'right') }],
    ['jumps', { ...span(6, 20), ...any('jumps', 'height'), gap: random.pick([0, 4, 12, 20]) }],
    ['ledges', { ...span(20, 120), ...any('ledges', 'side') }],
    ['hazards', { kind: random.pick(HAZARD_KINDS), distance: from, period, ...any('hazards', 'side', 'delay') }],
    ['crates', from],
    fork,
    fork,
  ]);
}

export function wildPlan(seed) {
  const random = createRandom(seed, 'wild plan');
  let plan = wildRoad(random, seed);
  while (checkPlan(plan).length > 0) plan = wildRoad(random, seed);
  const { length } = layCourse(plan);
  for (let tries = 0; tries < 40; tries++) {
    const [list, entry] = wildFeature(random, length) as [string, never];
    const changed = { ...plan, [list]: [...plan[list], entry] };
    if (checkPlan(changed).length === 0) plan = changed;
  }
  return plan;
}
