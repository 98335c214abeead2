import { clamp, lerp } from '@sundown/core';
import { spotAt } from './course.ts';
import { headingOf, wrap } from './geometry.ts';
import type { Course, Hazard, Member, Point, Spot, Zone } from './track.ts';

/* A hazard holds no state. All of this is a function of the race clock, in milliseconds, which may be negative. */

/** Bells ring, gates close or dust rises for this long before a hazard reaches the road. */
export const WARNING_TIME = 2500; // ms

/** How far aside a pass runs at a point of the way. */
function routeAt({ routes, length }: Hazard, pass: number, along: number): number {
  const route = routes[wrap(pass, routes.length)];
  const place = clamp(along / length, 0, 1) * (route.length - 1);
  const index = Math.min(Math.floor(place), route.length - 2);
  const part = place - index;
  return lerp(route[index], route[index + 1], part * part * (3 - 2 * part));
}

function pointAt(course: Course, { line, zones }: Hazard, along: number, aside: number): Point {
  if (!line) return spotAt(course, zones[0].to - along, aside);
  const { x, z, forwardX, forwardZ, levels } = line;
  const before = levels.findLast((level) => level.along <= along) ?? levels[0];
  const after = levels.find((level) => level.along > along) ?? before;
  return {
    x: x + forwardX * along - forwardZ * aside,
    y: before === after ? before.y : lerp(before.y, after.y, (along - before.along) / (after.along - before.along)),
    z: z + forwardZ * along + forwardX * aside,
  };
}

/** The point on the ground of a pass's route, facing the way that it goes: where rails lie, for example. */
export function routeSpot(course: Course, hazard: Hazard, along: number, pass = 0, aside = 0): Spot {
  const at = (each: number) => pointAt(course, hazard, each, routeAt(hazard, pass, each) + aside);
  const [{ x, y, z }, behind, ahead] = [at(along), at(along - 0.5), at(along + 0.5)];
  return { x, y, z, heading: headingOf(ahead.x - behind.x, ahead.z - behind.z) };
}

const frontOf = ({ departs, period, speed }: Hazard, pass: number, time: number) =>
  (time - departs - pass * period) * speed;

const latestPass = ({ departs, period }: Hazard, time: number) => Math.floor((time - departs) / period);

/** A member of a pass, on the ground. It appears where `along` is 0, and is gone at the hazard's `length`. */
export interface Body extends Spot {
  pass: number;
  /** Its index in the hazard's `members`. */
  member: number;
  along: number;
}

export function bodiesAt(course: Course, hazard: Hazard, time: number): Body[] {
  const bodies: Body[] = [];
  for (let pass = latestPass(hazard, time); frontOf(hazard, pass, time) < hazard.length + hazard.tail; pass--) {
    hazard.members.forEach(({ behind, aside }, member) => {
      const along = frontOf(hazard, pass, time) - behind;
      if (along < 0 || along > hazard.length) return;
      bodies.push({ pass, member, along, ...routeSpot(course, hazard, along, pass, aside) });
    });
  }
  return bodies;
}

export interface Signal {
  phase: 'clear' | 'warning' | 'passing';
  /** Since this phase began, and until the next. */
  elapsed: number;
  remaining: number;
}

/** What a zone's bells and gates show. Where one pass follows close on another, its warning cuts `passing` short. */
export function signalAt({ departs, period, speed, tail }: Hazard, { enters, leaves }: Zone, time: number): Signal {
  const since = wrap(time - departs - enters / speed + WARNING_TIME, period);
  const clearsAt = Math.min(WARNING_TIME + (leaves - enters + tail) / speed, period);
  if (since < WARNING_TIME) return { phase: 'warning', elapsed: since, remaining: WARNING_TIME - since };
  if (since < clearsAt) return { phase: 'passing', elapsed: since - WARNING_TIME, remaining: clearsAt - since };
  return { phase: 'clear', elapsed: since - clearsAt, remaining: period - since };
}

/** A place, both on the map and on the lap. */
export interface Place {
  x: number;
  z: number;
  distance: number;
  offset: number;
}

const alongOf = ({ line, zones }: Hazard, { x, z, distance }: Place) =>
  line ? (x - line.x) * line.forwardX + (z - line.z) * line.forwardZ : zones[0].to - distance;

const asideOf = ({ line }: Hazard, { x, z, offset }: Place) =>
  line ? (z - line.z) * line.forwardX - (x - line.x) * line.forwardZ : offset;

/** How far aside a place must move to be `margin` clear of the body that it is nearer than that to; else 0. */
export function overlapAt(hazard: Hazard, place: Place, time: number, margin: number): number {
  const along = alongOf(hazard, place);
  for (let pass = latestPass(hazard, time); frontOf(hazard, pass, time) - hazard.tail <= along + margin; pass--) {
    const front = frontOf(hazard, pass, time);
    if (front < along - margin) continue;
    for (const { behind, aside, halfLength, halfWidth } of hazard.members) {
      const middle = front - behind;
      if (Math.abs(along - middle) > halfLength + margin || middle < 0 || middle > hazard.length) continue;
      const gap = asideOf(hazard, place) - routeAt(hazard, pass, middle) - aside;
      if (Math.abs(gap) < halfWidth + margin) return (gap < 0 ? -1 : 1) * (halfWidth + margin) - gap;
    }
  }
  return 0;
}

/** Whether any pass ever comes within `margin` of a place. */
export function isOnRoute(hazard: Hazard, place: Place, margin: number): boolean {
  const along = alongOf(hazard, place);
  if (along < 0 || along > hazard.length) return false;
  const isNear = (pass: number, { aside, halfWidth }: Member) =>
    Math.abs(asideOf(hazard, place) - routeAt(hazard, pass, along) - aside) < halfWidth + margin;
  return hazard.routes.some((_, pass) => hazard.members.some((member) => isNear(pass, member)));
}
