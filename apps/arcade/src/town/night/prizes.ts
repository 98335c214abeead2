import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group, Matrix4, type Vector3 } from 'three';
import { Builder } from '../../art/mesh/builder.ts';
import { toColor } from '../../art/mesh/colour.ts';
import { createInstances } from '../../art/mesh/instances.ts';
import { createActorMaterial } from '../../art/mesh/materials.ts';
import { goldStar, starTrophy } from '../../art/scenery/star-trophy.ts';
import { MOST_SEATS } from '../../games/contract.ts';
import { type Orientation, toMatrix } from '../../stage/placement.ts';

/** The leaders' stars and the champions' trophies, placed afresh in each frame. */
export function createPrizes() {
  const material = createActorMaterial();
  const [stars, trophies] = [goldStar, starTrophy].map((model) =>
    createInstances(new Builder().at({}, model).geometry(), material, MOST_SEATS),
  );
  const matrix = new Matrix4();
  const placer =
    ({ add }: typeof stars) =>
    (position: Vector3, orientation: Orientation) =>
      add(toMatrix(position, orientation, matrix), toColor(PALETTE.white));
  return {
    object: new Group().add(stars.mesh, trophies.mesh),
    star: placer(stars),
    trophy: placer(trophies),
    clear: () => [stars, trophies].forEach(({ clear }) => clear()),
  };
}

export type Prizes = ReturnType<typeof createPrizes>;
