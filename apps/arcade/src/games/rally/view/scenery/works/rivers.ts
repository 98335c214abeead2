import { lerp } from '@sundown/core';
import { CubicBezierCurve3, Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mix } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { random } from '../../../../../art/mesh/random.ts';
import { rock } from '../../../../../art/scenery/landscape.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { headingOf } from '../../../tracks/geometry.ts';
import type { Track } from '../../../tracks/track.ts';
import { waterfall } from '../landmarks/frontier.ts';
import {
  type Bed,
  bedPoint,
  besideBed,
  drivablePlots,
  gapTo,
  isOpen,
  nearestSlice,
  type Plot,
} from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { VERGE } from '../trackside/road.ts';
import { reachesEdge, WATER, WATER_BANDS } from './patches.ts';

/* Metres. */
const STEP = 5;
/** The longest river that ends in a waterfall, and the furthest that two fords are joined. */
const LONGEST = { alone: 70, joined: 420 };
const LIFT = 0.115;
const BANK = 3;
const FALLS_ROOM = 14;

/** Where a ford meets the verge. */
interface Mouth {
  point: Vector3;
  out: Vector3;
  radius: number;
  tilt: number;
}

export interface River {
  beds: Bed[];
  /** If not, it has met something, and ends in a pool. */
  hasFalls: boolean;
}

function mouthsOf(track: Track): Mouth[] {
  return track.plan.patches.flatMap((patch) => {
    const { from, to, surface } = patch;
    const middle = (from + to) / 2;
    const slice = sliceAt(track, middle);
    const isBridge = track.bridges.some((bridge) => to + 20 > bridge.from && from - 20 < bridge.to);
    const sides = [-1, 1].filter((side) => reachesEdge(track, patch, side) && !isOpen(slice, side));
    return (surface === 'water' && !isBridge ? sides : []).map((side) => {
      const [near, far] = [from, to].map((distance) => bedPoint(track, distance, side * (slice.wall + VERGE.level)));
      const point = bedPoint(track, middle, side * (slice.wall + VERGE.level - 1));
      const out = new Vector3(-slice.forwardZ * side, 0, slice.forwardX * side);
      const radius = near.distanceTo(far) / 2;
      return { point, out, radius, tilt: (side * (near.y - far.y)) / (2 * radius) };
    });
  });
}

/** A winding course from one mouth to another, which leaves and arrives square to each. */
function meander(from: Mouth, to: Mouth): Bed[] {
  const length = from.point.distanceTo(to.point);
  const handle = ({ point, out }: Mouth) => point.clone().addScaledVector(out, length / 3);
  const count = Math.ceil(length / STEP);
  const curve = new CubicBezierCurve3(from.point, handle(from), handle(to), to.point);
  const points = curve.getSpacedPoints(count).map((point, index) => {
    const sway = Math.sin((index * STEP) / 19) * Math.sin((index / count) * Math.PI) ** 2 * Math.min(9, length / 14);
    return point.add(new Vector3(from.out.z * sway, 0, -from.out.x * sway));
  });
  return points.map(({ x, y, z }, index) => {
    const along = points[Math.min(index + 1, count)].clone().sub(points[Math.max(index - 1, 0)]);
    const fading = (steps: number) => Math.max(0, 1 - steps / 4);
    const tilt = from.tilt * fading(index) - to.tilt * fading(count - index);
    return { x, y, z, radius: lerp(from.radius, to.radius, index / count), heading: headingOf(along.x, along.z), tilt };
  });
}

/** From each side of a ford a river runs to a ford that faces it, or else as far as it can. It keeps off `taken`. */
export function traceRivers(track: Track, taken: readonly Plot[]): River[] {
  const mouths = mouthsOf(track);
  const obstacles: Plot[] = mouths.length > 0 ? [...drivablePlots(track), ...taken] : [];
  const isBlocked = (bed: Bed) =>
    [-bed.radius, 0, bed.radius].some((offset) => {
      const { x, z } = besideBed(bed, offset);
      return obstacles.some((plot) => gapTo(plot, x, z) < BANK);
    });
  const faces = (one: Mouth, other: Mouth) => one.out.angleTo(other.point.clone().sub(one.point)) < 1;
  const rivers: River[] = [];
  for (let mouth = mouths.pop(); mouth; mouth = mouths.pop()) {
    const from = mouth;
    const partner = mouths.findIndex(
      (to) =>
        faces(from, to) &&
        faces(to, from) &&
        from.point.distanceTo(to.point) < LONGEST.joined &&
        !meander(from, to).slice(2, -2).some(isBlocked),
    );
    if (partner >= 0) {
      rivers.push({ beds: meander(from, mouths.splice(partner, 1)[0]), hasFalls: false });
    } else {
      const point = from.point.clone().addScaledVector(from.out, LONGEST.alone + FALLS_ROOM);
      const course = meander(from, { point, out: from.out.clone().negate(), radius: 8, tilt: 0 });
      const blocked = course.findIndex((bed, index) => index > 1 && isBlocked(bed));
      const beds = course.slice(0, blocked < 0 ? -Math.ceil(FALLS_ROOM / STEP) : blocked);
      const { x, z } = course.at(-1)!;
      const hasFalls = blocked < 0 && obstacles.every((plot) => gapTo(plot, x, z) > 2 * FALLS_ROOM);
      if (!hasFalls) beds.at(-1)!.radius *= 0.4;
      rivers.push({ beds, hasFalls });
    }
    obstacles.push(...rivers.at(-1)!.beds.slice(3, -3));
  }
  return rivers;
}

export function layRiver({ track, theme, terrain, layersAt, claim }: Site, ground: Builder, { beds, hasFalls }: River) {
  const shares = [0, ...WATER_BANDS.map(([share]) => share)];
  const rows = beds.map((bed) => {
    const [left, right] = mirror((side) => {
      const foot = besideBed(bed, side * (bed.radius + BANK));
      return foot.setY(Math.min(foot.y, terrain.heightAt(foot.x, foot.z)) - 0.1);
    });
    return [left, ...shares.map((share) => besideBed(bed, (2 * share - 1) * bed.radius, LIFT - 0.02)), right];
  });
  const shore = mix(theme.road[1], theme.ground.sand, 0.3);
  const colours = [shore, ...WATER_BANDS.map(([, colour]) => colour), shore];
  rows.slice(1).forEach((far, row) => {
    const near = rows[row];
    colours.forEach((colour, band) => {
      const corners = [near[band], near[band + 1], far[band + 1], far[band]];
      ground.quad(colour, corners, { glow: colour === shore ? 0 : WATER.glow });
    });
    const bed = beds[row + 1];
    const { medium, large } = layersAt(nearestSlice(track, bed).distance);
    if (row < 1 || row > rows.length - 4) return;
    const ripple = { rotation: [0, bed.heading, 0], glow: 0.6, shade: 0 } as const;
    times(2, () =>
      medium.plank(
        WATER.foam,
        [0.25, 0.02, random(1.5, 4)],
        besideBed(bed, random(-0.7, 0.7) * bed.radius, 0.13),
        ripple,
      ),
    );
    if (row % 2)
      rock(
        large,
        besideBed(bed, (row % 4 > 1 ? 1 : -1) * random(0.6, 1.1) * bed.radius),
        random(1, 2.2),
        theme.stone.mid,
      );
  });
  if (!hasFalls) return;
  const last = beds.at(-1)!;
  const { large } = layersAt(nearestSlice(track, beds[0]).distance);
  claim(last.x, last.z, FALLS_ROOM + 6);
  large.at({ position: besideBed(last, 0), rotation: [0, last.heading, 0] }, () => waterfall(large, theme.stone));
}
