import { PALETTE } from '@sundown/assets/look/palette.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, pick } from '../../../../../art/mesh/random.ts';
import { barrel, bunting } from '../../../../../art/scenery/props.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { onlooker } from './crowd.ts';

/** Metres: between two parties of onlookers, from the wall to one, and the radius of the ground that it takes. */
const PARTIES = { spacing: 62, gap: 6.5, room: 4.4 };
const CLOTHS = [PALETTE.red, PALETTE.teal, PALETTE.violet, PALETTE.gold];

/** Parties of onlookers on a stand with flags and bunting, on the outside of the road wherever there is room. */
export function gatherOnlookers({ track, layersAt, isFree, claim, footing }: Site): void {
  for (let distance = PARTIES.spacing; distance < track.length; distance += PARTIES.spacing) {
    const { wall, heading, curvature } = sliceAt(track, distance);
    const side = curvature > 0 ? -1 : 1;
    const { x, y, z } = roadPoint(track, distance, side * (wall + PARTIES.gap));
    if (!isFree(x, z, PARTIES.room) || Math.abs(footing(x, z, 1).y - y) > 1.2) continue;
    claim(x, z, PARTIES.room + 1);
    const { ornate } = layersAt(distance);
    const cloth = pick(CLOTHS);
    ornate.at({ position: [x, y, z], rotation: [0, heading - side * 0.8, 0], scale: 1.25 }, () => {
      ornate.plank(PALETTE.wood, [6.4, 2.6, 2.4], [0, 0, 0]).plank(cloth, [6, 0.8, 2.5], [0, 0.7, 0], { glow: 0.4 });
      times(4, (_, along) => onlooker(ornate, [(along - 0.5) * 4.6, 1.3, jitter(0.5)]));
      barrel(ornate, [side * 3.9, -0.2, 0.6], 1.2);
      mirror((end) => ornate.rod(PALETTE.cream, [end * 3.1, 1, -1], [end * 3.1, 7, -1], 0.09, { sides: 3 }));
      mirror((end) =>
        ornate.sheet(
          cloth,
          [
            [end * 3.1, 7, -1],
            [end * 3.1, 5.6, -1],
            [end * 3.1 + 2.6, 6.4, -1],
          ],
          { glow: 0.6 },
        ),
      );
      bunting(ornate, [-3.1, 5.4, -1], [3.1, 5.4, -1], { sag: 0.5, flags: 7, size: 0.8 });
    });
  }
}
