import { lerp } from '@sundown/core';
import { spotAt } from './course.ts';
import { locate, locateOnShortcut } from './locate.ts';
import type { Point, Shortcut, Track } from './track.ts';

const SIDES = [-1, 1];
const TOLERANCE = 0.05; // m

/** The unbroken runs of the points that pass a test. */
function runs(points: readonly Point[], keep: (point: Point) => boolean): Point[][] {
  const found: Point[][] = [[]];
  for (const point of points) {
    if (keep(point)) found.at(-1)!.push(point);
    else found.push([]);
  }
  return found.filter((run) => run.length > 1);
}

function shortcutEdge({ start, end, forwardX, forwardZ, halfWidth, length }: Shortcut, side: number): Point[] {
  const count = Math.round(length);
  return Array.from({ length: count + 1 }, (_, index) => ({
    x: lerp(start.x, end.x, index / count) - forwardZ * halfWidth * side,
    y: lerp(start.y, end.y, index / count),
    z: lerp(start.z, end.z, index / count) + forwardX * halfWidth * side,
  }));
}

export function traceWalls(track: Track): Point[][] {
  const { slices, shortcut } = track;
  const edges = SIDES.map((side) =>
    [...slices, slices[0]].map(({ distance, wall }) => spotAt(track, distance, side * wall)),
  );
  if (!shortcut) return edges;
  const isOffShortcut = ({ x, z }: Point) => (locateOnShortcut(shortcut, x, z)?.clearance ?? 0) <= 0;
  const isOffRoad = ({ x, z }: Point) => locate(track, x, z, shortcut.start.distance).clearance < TOLERANCE;
  const inner = (side: number) => shortcutEdge(shortcut, side).slice(1, -1);
  return [
    ...edges.flatMap((edge) => runs(edge, isOffShortcut)),
    ...SIDES.flatMap((side) => runs(inner(side), isOffRoad)),
  ];
}
