import { isWithin, runsOf, spotAt } from './course.ts';
import { forkSpot } from './forks.ts';
import { isOnRoute, type Place } from './hazards.ts';
import { locate, locateOnFork } from './locate.ts';
import type { Layout, Point } from './track.ts';

const SIDES = [-1, 1];
const TOLERANCE = 0.05; // m
/** The fence stands back this far from what passes through it. The wall still holds a kart there. */
const HAZARD_BERTH = 1; // m

function isInHazardsWay({ hazards }: Layout, place: Place, fork?: number): boolean {
  return hazards.some(
    (hazard) =>
      hazard.fork === fork &&
      hazard.zones.some((zone) => isWithin(zone, place.distance)) &&
      isOnRoute(hazard, place, HAZARD_BERTH),
  );
}

function roadWalls(layout: Layout, side: number): Point[][] {
  const { slices, forks } = layout;
  const edge = [...slices, slices[0]].map(({ distance, wall }) => spotAt(layout, distance, side * wall));
  const isOpen = (index: number) => slices.at(index % slices.length)![side < 0 ? 'openLeft' : 'openRight'];
  return runsOf(edge, ({ x, z }, index) => {
    const { distance, wall } = slices[index % slices.length];
    if (isOpen(index) && isOpen(index - 1)) return false;
    if (forks.some((_, fork) => (locateOnFork(forks, fork, x, z)?.clearance ?? 0) > 0)) return false;
    return !isInHazardsWay(layout, { x, z, distance, offset: side * wall });
  });
}

function forkWalls(layout: Layout, index: number, side: number): Point[][] {
  const fork = layout.forks[index];
  if (fork.risk === 'drop') return [];
  const { distance } = fork.start;
  const offset = side * fork.halfWidth;
  const count = Math.round(fork.length);
  const edge = Array.from({ length: count - 1 }, (_, step) =>
    forkSpot(fork, (fork.length * (step + 1)) / count, offset),
  );
  return runsOf(
    edge,
    ({ x, z }) =>
      locate(layout, x, z, distance).clearance < TOLERANCE &&
      !isInHazardsWay(layout, { x, z, distance, offset }, index),
  );
}

export function traceWalls(layout: Layout): Point[][] {
  return [
    ...SIDES.flatMap((side) => roadWalls(layout, side)),
    ...layout.forks.flatMap((_, index) => SIDES.flatMap((side) => forkWalls(layout, index, side))),
  ].filter((wall) => wall.length > 1);
}
