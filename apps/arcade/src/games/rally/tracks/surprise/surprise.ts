import { createRandom, type Random } from '@sundown/core';
import { checkPlan } from '../check/check-plan.ts';
import { isWithin, layCourse } from '../course.ts';
import { layOut } from '../layout.ts';
import { measureLegs } from '../outline.ts';
import { HAZARD_KINDS, type TrackPlan } from '../plan.ts';
import type { Course } from '../track.ts';
import { dress } from './dress.ts';
import { bog, dash, type Feature, ford, fork, gorge, hazard, jump, ledge } from './features.ts';
import { drawShape } from './shape.ts';

const MIN_RADIUS = 24; // m: any tighter can't be taken at speed
const MIN_TURNING = 11.5; // rad in a lap, where a plain oval has 6.3
/** How many places are tried for a feature, and how many of those that suit it are checked. */
const TRIES = { places: 200, checks: 8 };
/** What a kart averages for each medal. */
const MEDAL_SPEEDS = { gold: 31.5, silver: 29, bronze: 25.5 }; // m/s

/** Draws shapes until one is sound and fun, which takes a few. */
function drawRoad(random: Random, key: string): TrackPlan {
  const plan: TrackPlan = {
    key,
    revision: 1,
    width: random.pick([15, 16, 18]),
    shoulder: random.pick([2, 3, 4]),
    corners: drawShape(random),
    patches: [],
    jumps: [],
    ledges: [],
    forks: [],
    hazards: [],
    crates: [],
    medals: { gold: 1, silver: 2, bronze: 3 },
    look: { theme: 'canyon', landmarks: [], tunnels: [], towns: [] },
  };
  const turning = measureLegs(plan).reduce((sum, { turn }) => sum + Math.abs(turn), 0);
  const isFun = turning >= MIN_TURNING && plan.corners.every(({ radius }) => radius >= MIN_RADIUS);
  return isFun && checkPlan(plan).length === 0 ? plan : drawRoad(random, key);
}

function tryToAdd(plan: TrackPlan, course: Course, feature: Feature, random: Random): TrackPlan {
  let checks = 0;
  for (let place = 0; place < TRIES.places && checks < TRIES.checks; place++) {
    const changed = feature(plan, course, Math.round(random.between(50, course.length - 70)), random);
    if (!changed) continue;
    if (checkPlan(changed).length === 0) return changed;
    checks++;
  }
  return plan;
}

/** Three rows, evenly spread, each moved on past any jump or hazard. */
function placeCrates(plan: TrackPlan, course: Course): number[] {
  const { hazards } = layOut(plan, course);
  const busy = [...plan.jumps.map(({ from, to }) => ({ from, to: to + 40 })), ...hazards.flatMap(({ zones }) => zones)];
  const rows = [0.08, 0.4, 0.72].map((part) => {
    let distance = Math.round(part * course.length);
    while (busy.some((span) => isWithin(span, distance, 6))) distance += 4;
    return distance;
  });
  return [...new Set(rows)].filter((distance) => distance < course.length - 40);
}

/** A sound, dressed track of about a kilometre, always the same for a seed. Its medals are rough: `medalsFor` times it. */
export function surprise(seed: number): TrackPlan {
  const random = createRandom(seed, 'surprise');
  const road = drawRoad(random, `surprise-${seed}`);
  const course = layCourse(road);
  // Those that fit in the fewest places go first.
  const features = [
    fork,
    random.pick([gorge, gorge, jump]),
    ...random.shuffle(HAZARD_KINDS).slice(0, 2).map(hazard),
    ...random.shuffle([ledge, ford, bog, bog]).slice(0, 2),
    dash,
  ];
  const plan = features.reduce((each, feature) => tryToAdd(each, course, feature, random), road);
  const timeAt = (speed: number) => 1000 * Math.round((3 * course.length) / speed);
  return {
    ...plan,
    crates: placeCrates(plan, course),
    medals: {
      gold: timeAt(MEDAL_SPEEDS.gold),
      silver: timeAt(MEDAL_SPEEDS.silver),
      bronze: timeAt(MEDAL_SPEEDS.bronze),
    },
    look: dress(layOut(plan, course), random),
  };
}
