import { PALETTE } from '@sundown/assets/look/palette.ts';
import { flipped, mirror, points } from '../../../../../art/mesh/patterns.ts';
import { t } from '../../../messages/play.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { forkSpot } from '../../../tracks/forks.ts';
import { locate, locateOnFork } from '../../../tracks/locate.ts';
import type { Fork } from '../../../tracks/track.ts';
import { within } from '../site/chunk.ts';
import { covers, gapTo, isOpen, roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';

/** Metres: between boards, the radius of the widest bend that gets any, and how far past its bend a board stands. */
const BOARDS = { spacing: 11, widestBend: 58, lag: 4 };
const ARROW = points('-0.4,0.45 0,0 -0.4,-0.45 -0.02,-0.45 0.38,0 -0.02,0.45');

/** Arrow boards round the outside of every real bend. */
export function signBends({ track, layersAt, claim, ways }: Site): void {
  for (let distance = 0; distance < track.length; distance += BOARDS.spacing) {
    const { curvature } = sliceAt(track, distance - BOARDS.lag);
    if (Math.abs(curvature) < 1 / BOARDS.widestBend) continue;
    const turn = Math.sign(curvature);
    const slice = sliceAt(track, distance);
    const { wall, heading } = slice;
    if (isOpen(slice, -turn)) continue;
    const isIndoors = covers(track.plan.look.tunnels, distance, 3);
    const position = roadPoint(track, distance, -turn * (wall + (isIndoors ? 0.1 : 1.2)));
    const lanes = track.forks.map((_, fork) => locateOnFork(track.forks, fork, position.x, position.z));
    if (lanes.some((lane) => lane && lane.clearance > -2)) continue;
    if (ways.some((way) => gapTo(way, position.x, position.z) < 1)) continue;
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

/** A ranch gate that names a fork's risk, as near to its mouth as both posts are off the road. */
export function signFork({ track, layersAt, claim }: Site, fork: Fork): void {
  const { start, heading, halfWidth, length, apart, roadSide, risk } = fork;
  const reach = halfWidth + 0.6;
  const isOnRoad = (along: number) => {
    const { x, z } = forkSpot(fork, along, roadSide * reach);
    return locate(track, x, z, start.distance).clearance > -0.5;
  };
  let along = apart.from;
  while (along < length / 2 && isOnRoad(along)) along++;
  const { x, y, z } = forkSpot(fork, along);
  const layers = layersAt(start.distance + along);
  const { large } = layers;
  claim(x, z, reach + 8);
  within(layers, { position: [x, y, z], rotation: [0, heading, 0] }, () => {
    mirror((side) => large.plank(PALETTE.woodDark, [0.6, 20, 0.6], [side * reach, 1.5, 0]));
    large.box(PALETTE.teal, [14, 2.8, 0.5], [0, 10.6, 0.4], { glow: 0.7 });
    large.plank(PALETTE.gold, [Math.max(11, 2 * reach), 2, 0.5], [0, 8.1, 0.4], { glow: 0.8 });
    large.sign(t('sign.shortcut'), [13, 2.5], [0, 10.6, 0.7]);
    large.sign(t(`sign.${risk}`), [10.5, 1.8], [0, 8.1, 0.7], PALETTE.ink);
  });
}
