import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import type { Builder } from '../../../../art/builder.ts';
import { vary } from '../../../../art/colour.ts';
import { flipped, mirror, points } from '../../../../art/patterns.ts';
import { lantern } from '../../../../art/props.ts';
import { jitter } from '../../../../art/random.ts';
import { sliceAt } from '../../tracks/course.ts';
import { distanceBetween } from '../../tracks/geometry.ts';
import { locateOnShortcut } from '../../tracks/locate.ts';
import type { Point, Track } from '../../tracks/track.ts';
import { within } from './chunk.ts';
import { covers, roadPoint } from './ground-plan.ts';
import type { Site } from './site.ts';

/* Metres. */
const POST_SPACING = 3;
const CHEVRON = { spacing: 11, tightestWithout: 58, lead: 8 };
const POSTS_TO_A_LAMP = 9;
const ARROW = points('-0.4,0.45 0,0 -0.4,-0.45 -0.02,-0.45 0.38,0 -0.02,0.45');

const above = ({ x, y, z }: Point, rise: number) => new Vector3(x, y + rise, z);

function distanceNear({ slices }: Track, point: Point): number {
  return slices.reduce((best, slice) => (distanceBetween(slice, point) < distanceBetween(best, point) ? slice : best))
    .distance;
}

/** The walls stop just short of each other at a shortcut's mouths. These close the corners. */
function joints({ walls }: Track): Point[][] {
  const ends = walls.flatMap((wall) => [wall[0], wall.at(-1)!]);
  const isCorner = (gap: number) => gap > 0.3 && gap < POST_SPACING + 1;
  return ends.flatMap((end, index) =>
    ends
      .slice(0, index)
      .filter((other) => isCorner(distanceBetween(end, other)))
      .map((other) => [end, other]),
  );
}

/** A fence along every wall of the rules, but for the tunnels, whose rock does the job. */
export function raiseFences({ track, theme, layersAt }: Site): void {
  for (const wall of [...track.walls, ...joints(track)]) {
    const posts = [wall[0]];
    for (const point of wall) {
      if (distanceBetween(posts.at(-1)!, point) >= POST_SPACING || point === wall.at(-1)) posts.push(point);
    }
    posts.forEach((post, index) => {
      const distance = distanceNear(track, post);
      if (covers(track.plan.look.tunnels, distance, -2)) return;
      const { standIn, large, medium } = layersAt(distance);
      const next = posts[index + 1];
      const rotation = [jitter(0.06), sliceAt(track, distance).heading, jitter(0.06)] as const;
      medium.plank(vary(theme.fence.post), [0.3, 2.5, 0.3], above(post, 0.2), { rotation, shade: 0.7 });
      if (theme.lamps && index % POSTS_TO_A_LAMP === 0) lampPost(medium, post);
      if (!next) return;
      const rail = (builder: Builder, rise: number, sides: number) =>
        builder.rod(vary(theme.fence.rail), above(post, rise + jitter(0.05)), above(next, rise + jitter(0.05)), 0.12, {
          sides,
          open: true,
        });
      rail(medium, 0.5, 4);
      rail(large, 1.05, 3);
      if (index % 2) standIn.rod(theme.fence.post, above(post, -0.3), above(post, 1.3), 0.14, { sides: 3, open: true });
    });
  }
}

function lampPost(medium: Builder, post: Point): void {
  medium.plank(PALETTE.woodDark, [0.2, 2.4, 0.2], above(post, 2.4));
  lantern(medium, above(post, 3.9), 1.7);
}

/** Arrow boards round the outside of every real bend. */
export function signBends({ track, layersAt, claim }: Site): void {
  for (let distance = 0; distance < track.length; distance += CHEVRON.spacing) {
    const { curvature } = sliceAt(track, distance - CHEVRON.lead / 2);
    if (Math.abs(curvature) < 1 / CHEVRON.tightestWithout) continue;
    const turn = Math.sign(curvature);
    const { wall, heading } = sliceAt(track, distance);
    const isIndoors = covers(track.plan.look.tunnels, distance, 3);
    const position = roadPoint(track, distance, -turn * (wall + (isIndoors ? 0.1 : 1.2)));
    if (track.shortcut && (locateOnShortcut(track.shortcut, position.x, position.z)?.clearance ?? -Infinity) > -2)
      continue;
    const { medium } = layersAt(distance);
    claim(position.x, position.z, 1.2);
    medium.at({ position, rotation: [0, heading + turn * (isIndoors ? 1.35 : 0.75), 0], scale: 1.25 }, () => {
      medium.plank(PALETTE.gold, [2.1, 1.3, 0.14], [0, 1.9, 0], { glow: 0.75, shade: 0.2 });
      mirror((side) => {
        medium.plank(PALETTE.woodDark, [0.18, 3, 0.18], [side * 0.7, 0.7, -0.16]);
        medium.extrude(PALETTE.ink, flipped(ARROW, turn), 0.03, [side * 0.4, 1.9, 0.07]);
      });
    });
  }
}

/** A ranch gate halfway along the shortcut, to be seen from the road. */
export function signShortcut({ track, layersAt, claim }: Site): void {
  if (!track.shortcut) return;
  const { start, forwardX, forwardZ, heading, halfWidth, length } = track.shortcut;
  const position = new Vector3(forwardX, 0, forwardZ).multiplyScalar(length / 2).add(start);
  const layers = layersAt(start.distance);
  const reach = halfWidth + 0.5;
  claim(position.x, position.z, reach + 8);
  within(layers, { position, rotation: [0, heading, 0] }, () => {
    mirror((side) => layers.large.plank(PALETTE.woodDark, [0.6, 11, 0.6], [side * reach, 4.5, 0]));
    layers.large.box(PALETTE.teal, [2 * reach + 2, 2.8, 0.5], [0, 8.2, 0.4], { glow: 0.7 });
    layers.ornate.sign('SHORTCUT', [2 * reach, 2.5], [0, 8.2, 0.7]);
  });
}
