import { forEachNeighbour } from '../bridges.ts';
import { isWithin, runsOf, sliceAt, spanOf } from '../course.ts';
import { routeSpot } from '../hazards.ts';
import { SHORTEST_PERIOD } from '../limits.ts';
import { isNearFork } from '../locate.ts';
import type { Jump, Span } from '../plan.ts';
import type { Layout, Slice } from '../track.ts';
import type { Fault, FaultId, List } from './fault.ts';
import { MOUTH } from './forks.ts';
import { flat } from './road.ts';
import { faultAt } from './spans.ts';

const MAX_RAMP_SLOPE = 0.35;
/** Before a gorge's ramp, and after any jump. */
const RUN_UP = 30; // m
const LANDING = 20; // m
/** The tightest bend, by its radius, that each may lie in. */
const TIGHTEST = { gorge: 70, ledge: 26, crossing: 35 }; // m
const MAX_CROSSING_TILT = 0.05;
/** A hazard that crosses needs this much of its way on either side of the road. */
const MIN_RUN_OUT = 10; // m
/** A kart this slow must clear a gorge. The other numbers follow `AIR` in the rules' tuning, with a weaker kick. */
const LEAP = { speed: 23, kick: 1.5, most: 9, gravity: 21 }; // m/s; m/s; m/s; m/s²

function canClear(layout: Layout, { from, to, height, gap = 0 }: Jump): boolean {
  const [foot, lip, rim] = [from, to, to + gap].map((distance) => sliceAt(layout, distance));
  const climb = Math.min(((lip.y - foot.y) / (to - from)) * LEAP.speed, LEAP.most) + LEAP.kick;
  const time = (rim.distance - lip.distance) / LEAP.speed;
  return lip.y - foot.y > height / 3 && lip.y + climb * time - (LEAP.gravity * time * time) / 2 >= rim.y;
}

const tightSlice = ({ slices }: Layout, span: Span, radius: number) =>
  slices.find(({ distance, curvature }) => isWithin(span, distance) && Math.abs(curvature) * radius > 1);

export function checkJump(layout: Layout, index: number): Fault[] {
  const jump = layout.plan.jumps[index];
  const { from, to, height, gap } = jump;
  if (height / (to - from) > MAX_RAMP_SLOPE) return [faultAt(layout, 'ramp-too-steep', 'jumps', index, from)];
  if (!gap) return [];
  const bend = tightSlice(layout, { from, to: to + gap + LANDING }, TIGHTEST.gorge);
  if (bend) return [faultAt(layout, 'in-bend', 'jumps', index, bend.distance)];
  return canClear(layout, jump) ? [] : [faultAt(layout, 'gorge-too-wide', 'jumps', index, to + gap)];
}

export function checkLedge(layout: Layout, index: number): Fault[] {
  const bend = tightSlice(layout, layout.plan.ledges[index], TIGHTEST.ledge);
  return bend ? [faultAt(layout, 'in-bend', 'ledges', index, bend.distance)] : [];
}

export function checkHazard(layout: Layout, index: number): Fault[] {
  const { kind, distance, period } = layout.plan.hazards[index];
  const hazard = layout.hazards[index];
  if (period < SHORTEST_PERIOD[kind]) return [faultAt(layout, 'hazard-too-often', 'hazards', index, distance)];
  if (!hazard.line) return [];
  const { curvature, tilt } = sliceAt(layout, distance);
  if (Math.abs(curvature) * TIGHTEST.crossing > 1 || Math.abs(tilt) > MAX_CROSSING_TILT) {
    return [faultAt(layout, 'in-bend', 'hazards', index, distance)];
  }
  if (hazard.zones[0].enters < MIN_RUN_OUT || hazard.length - hazard.zones.at(-1)!.leaves < MIN_RUN_OUT) {
    return [faultAt(layout, 'hazard-blocked', 'hazards', index, distance)];
  }
  for (let along = 0; along < hazard.length && layout.forks.length > 0; along += 4) {
    const at = flat(routeSpot(layout, hazard, along));
    if (isNearFork(layout.forks, at)) return [{ id: 'hazard-blocked', list: 'hazards', index, at }];
  }
  return [];
}

type Use =
  | 'ramp'
  | 'leap'
  | 'gorge'
  | 'ledge'
  | 'fork'
  | 'mouth'
  | 'hazard'
  | 'slow'
  | 'crates'
  | 'bridge'
  | 'underpass';

/** What may not share a stretch of road. The fault is the first one's. */
const CLASHES: Partial<Record<Use, Use[]>> = {
  ramp: ['ramp', 'mouth', 'underpass'],
  leap: ['mouth', 'bridge'],
  ledge: ['mouth', 'bridge', 'underpass'],
  fork: ['fork'],
  hazard: ['hazard', 'ramp', 'leap', 'ledge', 'mouth', 'bridge'],
  slow: ['leap'],
  crates: ['gorge'],
};

const CLASH_FAULTS: Partial<Record<Use, FaultId>> = { bridge: 'on-bridge', underpass: 'under-bridge' };

interface Claim extends Span {
  use: Use;
  list: List;
  index: number;
}

function findUnderpasses(layout: Layout): Span[] {
  if (layout.bridges.length === 0) return [];
  const covered = new Set<Slice>();
  forEachNeighbour(layout, (_, lower) => covered.add(lower));
  return runsOf(layout.slices, (slice) => covered.has(slice)).map(spanOf);
}

function claimsOf(layout: Layout): Claim[] {
  const { plan, hazards, bridges } = layout;
  const claims: Claim[] = [];
  const claim = (use: Use, list: List, index: number, from: number, to: number) =>
    claims.push({ use, list, index, from, to });
  plan.jumps.forEach(({ from, to, gap = 0 }, index) => {
    claim('ramp', 'jumps', index, from, to + gap + LANDING);
    if (gap === 0) return;
    claim('leap', 'jumps', index, from - RUN_UP, to + gap);
    claim('gorge', 'jumps', index, to, to + gap);
  });
  plan.ledges.forEach(({ from, to }, index) => claim('ledge', 'ledges', index, from, to));
  plan.forks.forEach(({ from, to }, index) => {
    claim('fork', 'forks', index, from - MOUTH.outside, to + MOUTH.outside);
    claim('mouth', 'forks', index, from - MOUTH.outside, from + MOUTH.inside);
    claim('mouth', 'forks', index, to - MOUTH.inside, to + MOUTH.outside);
  });
  plan.hazards.forEach((_, index) =>
    hazards[index].zones.forEach(({ from, to }) => claim('hazard', 'hazards', index, from, to)),
  );
  plan.patches.forEach(
    ({ surface, from, to }, index) => surface !== 'dash' && claim('slow', 'patches', index, from, to),
  );
  plan.crates.forEach((distance, index) => claim('crates', 'crates', index, distance - 2, distance + 2));
  for (const { from, to } of bridges) claim('bridge', 'corners', 0, from, to);
  for (const { from, to } of findUnderpasses(layout)) claim('underpass', 'corners', 0, from, to);
  return claims;
}

export function checkOverlaps(layout: Layout): Fault[] {
  const claims = claimsOf(layout);
  return claims.flatMap((claim) => {
    const { use, list, index, from, to } = claim;
    const other = claims.find(
      (each) => each !== claim && CLASHES[use]?.includes(each.use) && each.from < to && each.to > from,
    );
    if (!other) return [];
    const middle = (Math.max(from, other.from) + Math.min(to, other.to)) / 2;
    return [faultAt(layout, CLASH_FAULTS[other.use] ?? 'overlap', list, index, middle)];
  });
}
