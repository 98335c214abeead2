import { clamp, cos, sin, type Random } from '@sundown/core';
import { distanceBetween, type Flat } from '../geometry.ts';
import { RANGES } from '../limits.ts';
import { measureLegs } from '../outline.ts';
import type { Corner } from '../plan.ts';

const TURN = 2 * Math.PI;
/** Of the polygon, which rounding its corners shortens by about a seventh. */
const PERIMETER = { min: 1100, max: 1300 }; // m

/** Points round a centre at uneven reaches, so that the road swings in and out. */
function ring(random: Random): Flat[] {
  const count = Math.floor(random.between(8, 13));
  const squash = random.between(0.6, 1);
  return Array.from({ length: count }, (_, index) => {
    const angle = (TURN * (index + random.between(-0.25, 0.25))) / count;
    const reach = index % 2 && random.chance(0.7) ? random.between(0.3, 0.65) : random.between(0.85, 1.15);
    return { x: reach * cos(angle), z: squash * reach * sin(angle) };
  });
}

/** The road crosses itself between the first two points, and between the fifth and the sixth. */
function eight(random: Random): Flat[] {
  const [east, west] = [random.between(0.8, 1.3), random.between(0.8, 1.3)];
  const points = [
    [-0.4, -0.4],
    [0.45 * east, 0.45 * east],
    [east, 0.25 * east],
    [east, -0.35 * east],
    [0.4, -0.4],
    [-0.45 * west, 0.45 * west],
    [-0.7 * west, 0.2 * west],
    [-1.2 * west, 0.2 * west],
    [-1.1 * west, -0.4 * west],
  ];
  return points.map(([x, z]) => ({ x: x + random.between(-0.09, 0.09), z: z + random.between(-0.09, 0.09) }));
}

/** Rounds each corner as widely as it would like, or as its two sides leave room for. */
function round(points: readonly (Flat & { y: number })[], random: Random): Corner[] {
  const legs = measureLegs({ corners: points.map((point) => ({ ...point, radius: 1 })) });
  const sides = points.map((point, index) => distanceBetween(point, points[(index + 1) % points.length]));
  const roomAt = (side: number, other: number) => (sides.at(side)! - 2) / (legs.at(side)!.lead + legs[other].lead);
  return points.map((point, index) => {
    const room = Math.min(roomAt(index - 1, index), roomAt(index, (index + 1) % points.length));
    const turn = Math.abs(legs[index].turn);
    const radius = Math.floor(Math.min(room, turn > 1.8 ? random.between(26, 36) : random.between(32, 55)));
    const isBanked = turn > 1.1 && random.chance(0.35);
    return { ...point, radius, ...(isBanked && { bank: Math.round(random.between(10, 18)) }) };
  });
}

/** The corners of a lap, which may yet have faults. It starts on its longest side. */
export function drawShape(random: Random): Corner[] {
  const isEight = random.chance(0.3);
  const points = isEight ? eight(random) : ring(random);
  const sides = points.map((point, index) => distanceBetween(points.at(index - 1)!, point));
  const scale = random.between(PERIMETER.min, PERIMETER.max) / sides.reduce((sum, side) => sum + side);
  const [hand, hill, crest] = [random.pick([-1, 1]), random.between(4, 11), random.between(0, TURN)];
  const corners = round(
    points.map(({ x, z }, index) => {
      const phase = (TURN * index) / points.length;
      const y = isEight ? 6 * (1 - cos(phase - TURN / 18)) : hill * (1 + sin(phase + crest)) + random.between(-1, 2);
      return {
        x: Math.round(hand * x * scale) || 0,
        z: Math.round(z * scale) || 0,
        y: clamp(Math.round(y), 0, RANGES.corners.y.max) || 0,
      };
    }),
    random,
  );
  // An eight's longest sides are those that cross.
  const free = isEight ? sides.with(1, 0).with(5, 0) : sides;
  const first = free.indexOf(Math.max(...free));
  return [...corners.slice(first), ...corners.slice(0, first)];
}
