import { Box3, Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { times } from '../../../../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { ORIGIN } from '../../../../../stage/placement.ts';
import { sliceAt, spotAt } from '../../../tracks/course.ts';
import { distanceBetween, type Flat } from '../../../tracks/geometry.ts';
import { gapTo } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { inTurn, type Steps } from '../steps.ts';

/** Smaller things may overlap, which spares testing everything against them. */
const LEAST_CLAIM = 1; // m
/** Rings of shapes round the track: how many, metres beyond its furthest reach, and metres tall. */
const SKYLINE = [
  { count: 12, beyond: 190, height: 40 },
  { count: 9, beyond: 430, height: 58 },
];
/** Radians either side of the sun that cliffs leave open, as seen from the starting straight. */
const SUN_GAP = 0.2;
const CLIFF_RADIUS = 9; // m
const SCREE = 1.35;

function hidesSun({ track, theme }: Site, { x, z }: Flat, radius: number): boolean {
  const viewpoint = spotAt(track, 30);
  const towards = new Vector3(x - viewpoint.x, 0, z - viewpoint.z);
  return towards.angleTo(new Vector3(...theme.disc).setY(0)) < SUN_GAP + (0.5 * radius) / towards.length();
}

/** A cliff's scree spreads further than the ground that it claims, and so would hang over a road below it. */
const overhangsRoad = ({ track }: Site, foot: Vector3, radius: number) =>
  track.slices.some((slice) => slice.y < foot.y - 0.5 && distanceBetween(slice, foot) < slice.wall + radius * SCREE);

/** Strews the theme's plants and rocks wherever nothing else stands. */
export function* scatterPlants(site: Site): Steps {
  const { track, theme, layersAt, isFree, claim, footing } = site;
  for (const kind of theme.scatter) {
    yield* inTurn(Array.from({ length: Math.ceil(track.length / kind.every) }), (_, index) => {
      const distance = (index + random()) * kind.every;
      const size = random(...kind.size);
      const radius = size * kind.room;
      // Squared, so that most stand close to the road, where they are seen.
      const gap = kind.gap[0] + (kind.gap[1] - kind.gap[0]) * random() ** 2;
      const firstSide = pick([-1, 1]);
      const spot = [firstSide, -firstSide]
        .map((side) => spotAt(track, distance, side * (sliceAt(track, distance).wall + gap + radius)))
        .find(({ x, z }) => isFree(x, z, radius) && !(radius > CLIFF_RADIUS && hidesSun(site, { x, z }, radius)));
      if (!spot || (kind.layer === 'large' && site.sightlines.some((plot) => gapTo(plot, spot.x, spot.z) < 0))) return;
      const foot = footing(spot.x, spot.z, radius * 0.8);
      if (radius > CLIFF_RADIUS && overhangsRoad(site, foot, radius)) return;
      if (radius > LEAST_CLAIM && kind.layer !== 'ornate') claim(spot.x, spot.z, radius * 0.7);
      kind.draw(layersAt(distance)[kind.layer], foot, size, theme);
    });
  }
}

export function buildSkyline(builder: Builder, site: Site): void {
  const { track, theme } = site;
  const bounds = new Box3().setFromPoints(track.slices.map(({ x, z }) => new Vector3(x, 0, z)));
  const centre = bounds.getCenter(new Vector3());
  const reach = bounds.getSize(new Vector3()).length() / 2;
  for (const { count, beyond, height } of SKYLINE) {
    times(count, (index) => {
      const angle = ((index + jitter(0.3)) / count) * 2 * Math.PI + beyond;
      const position = new Vector3()
        .setFromCylindricalCoords(reach + beyond * random(0.85, 1.2), angle, -2)
        .add(centre);
      const size = height * random(0.75, 1.25) * (hidesSun(site, position, height) ? 0.45 : 1);
      builder.at({ position, rotation: [0, angle, 0] }, () => theme.skyline(builder, ORIGIN, size, theme));
    });
  }
}
