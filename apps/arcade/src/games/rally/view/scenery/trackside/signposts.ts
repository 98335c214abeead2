import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import { flipped, mirror, points } from '../../../../../art/mesh/patterns.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { locateOnFork } from '../../../tracks/locate.ts';
import type { Fork } from '../../../tracks/track.ts';
import { within } from '../site/chunk.ts';
import { covers, roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';

/** Metres: between boards, the radius of the widest bend that gets any, and how far past its bend a board stands. */
const BOARDS = { spacing: 11, widestBend: 58, lag: 4 };
const ARROW = points('-0.4,0.45 0,0 -0.4,-0.45 -0.02,-0.45 0.38,0 -0.02,0.45');

/** Arrow boards round the outside of every real bend. */
export function signBends({ track, layersAt, claim }: Site): void {
  for (let distance = 0; distance < track.length; distance += BOARDS.spacing) {
    const { curvature } = sliceAt(track, distance - BOARDS.lag);
    if (Math.abs(curvature) < 1 / BOARDS.widestBend) continue;
    const turn = Math.sign(curvature);
    const { wall, heading } = sliceAt(track, distance);
    const isIndoors = covers(track.plan.look.tunnels, distance, 3);
    const position = roadPoint(track, distance, -turn * (wall + (isIndoors ? 0.1 : 1.2)));
    const lanes = track.forks.map((_, fork) => locateOnFork(track.forks, fork, position.x, position.z));
    if (lanes.some((lane) => lane && lane.clearance > -2)) continue;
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

/** A ranch gate halfway along a fork, to be seen from the road. */
export function signFork({ layersAt, claim }: Site, fork: Fork): void {
  const { start, forwardX, forwardZ, heading, halfWidth, length } = fork;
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
