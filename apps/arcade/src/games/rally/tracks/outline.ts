import { cos, lerp, sin, wrapAngle } from '@sundown/core';
import { distanceBetween, headingOf, wrap } from './geometry.ts';
import type { TrackPlan } from './plan.ts';

/** Each corner's arc and the straight that follows it, which is negative if the next arc overlaps it. */
export function measureLegs({ corners }: Pick<TrackPlan, 'corners'>) {
  const after = (index: number) => corners[(index + 1) % corners.length];
  const headings = corners.map(({ x, z }, index) => headingOf(after(index).x - x, after(index).z - z));
  const turns = headings.map((heading, index) => wrapAngle(heading - headings.at(index - 1)!));
  // How far before and after its corner each arc meets the polygon.
  const leads = turns.map((turn, index) => corners[index].radius * Math.abs(sin(turn / 2) / cos(turn / 2)));

  let length = 0;
  return corners.map((corner, index) => {
    const arc = corner.radius * Math.abs(turns[index]);
    const straight = distanceBetween(corner, after(index)) - leads[index] - leads[(index + 1) % corners.length];
    const start = length;
    length += arc + straight;
    return { corner, entry: headings.at(index - 1)!, turn: turns[index], lead: leads[index], start, arc, straight };
  });
}

/** The plan's polygon with its corners rounded, to be read at any distance from the start line. */
export function traceOutline(plan: TrackPlan) {
  const legs = measureLegs(plan);
  const overlap = legs.findIndex(({ straight }) => !(straight >= 0));
  if (overlap >= 0) throw new RangeError(`The arcs of corner ${overlap + 1} and the next overlap`);
  const last = legs.at(-1)!;
  const length = last.start + last.arc + last.straight;
  const apexes = legs.map(({ start, arc }) => start + arc / 2);

  function position(along: number) {
    const { corner, entry, turn, lead, start, arc } = legs.findLast((leg) => leg.start <= along)!;
    const heading = along - start < arc ? entry + (turn * (along - start)) / arc : entry + turn;
    const radius = Math.sign(turn) * corner.radius;
    const beyond = Math.max(0, along - start - arc);
    return {
      x: corner.x + lead * sin(entry) + radius * (cos(heading) - cos(entry)) - beyond * sin(heading),
      z: corner.z + lead * cos(entry) - radius * (sin(heading) - sin(entry)) - beyond * cos(heading),
    };
  }

  function profile(along: number) {
    const before = apexes.findLastIndex((apex) => apex <= along);
    const after = (before + 1) % legs.length;
    const part = wrap(along - apexes.at(before)!, length) / wrap(apexes[after] - apexes.at(before)!, length);
    const [from, to] = [plan.corners.at(before)!, plan.corners[after]];
    return {
      y: lerp(from.y, to.y, part),
      width: lerp(from.width ?? plan.width, to.width ?? plan.width, part),
      shoulder: lerp(from.shoulder ?? plan.shoulder, to.shoulder ?? plan.shoulder, part),
    };
  }

  function tilt(along: number) {
    const { corner, turn, start, arc } = legs.findLast((leg) => leg.start <= along)!;
    if (!corner.bank || along - start >= arc) return 0;
    const angle = (Math.sign(turn) * corner.bank * Math.PI) / 180;
    return sin(angle) / cos(angle);
  }

  return {
    length,
    at(distance: number) {
      const along = wrap(distance - last.straight / 2, length);
      const { x, z } = position(along);
      const { y, width, shoulder } = profile(along);
      return { x, z, y, width, shoulder, tilt: tilt(along) };
    },
  };
}
