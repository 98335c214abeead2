import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { mix, vary } from '../../../art/mesh/colour.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { flipped, mirror, points, starPoints, times } from '../../../art/mesh/patterns.ts';
import type { Paint } from '../../../art/mesh/mesh-writer.ts';
import { jitter, random } from '../../../art/mesh/random.ts';
import type { Triple } from '../../../stage/placement.ts';
import { railPoint } from '../rules/rail.ts';
import { RAIL } from '../rules/tuning.ts';
import { COUNTER_TOP, inWorld, type Shape } from './framing.ts';

/** Metres behind and before the targets. */
const BACK = -2.4;
const FRONT = 0.9;
const RAIL_STUDS = 80;
/** Mesas, from −1 to 1 across and 0 to 1 up, and the two cut-outs made of them. */
const SKYLINE = points(
  '1,0 1,0.45 0.9,0.5 0.87,0.85 0.7,0.85 0.66,0.5 0.5,0.36 0.2,0.3 -0.1,0.36 -0.3,0.42 -0.33,0.7 -0.4,0.7 -0.43,0.45 -0.56,0.48 -0.6,1 -0.82,1 -0.86,0.55 -1,0.45 -1,0',
);
const RIDGES = [
  { colour: '#54295e', height: 3 },
  { colour: '#3a1f4c', height: 1.7 },
];
const SCALLOP = points('-0.5,0 -0.5,-0.3 -0.36,-0.52 0,-0.64 0.36,-0.52 0.5,-0.3 0.5,0');

/** Calls `draw` for each of an odd number of strips across the booth. */
function strips({ halfWidth }: Shape, about: number, draw: (x: number, width: number, index: number) => unknown) {
  const count = 2 * Math.round(halfWidth / about) + 1;
  const width = (2 * halfWidth + 0.6) / count;
  times(count, (index) => draw((index - (count - 1) / 2) * width, width, index));
}

/** A painted night, dark enough that bottles and sights stand out. Studs mark the way that the sights go. */
function backWall(builder: Builder, shape: Shape) {
  const { top, middle, halfWidth } = shape;
  const painted = { glow: 0.85, shade: 0 };
  strips(shape, 0.7, (x, width, index) => {
    const tone = index % 2 ? 0 : 0.07;
    const sky: Paint = ({ y }) => mix(mix('#8a3a6c', '#2f2258', Number(y > 0)), PALETTE.ink, tone);
    builder.plank(sky, [width * 1.02, top + 1.2, 0.2], [x, top / 2 + 0.6, BACK], painted);
  });
  builder.extrude('#744488', starPoints(5, 1.9, 0.85), 0.02, [0, middle, BACK + 0.12], painted);
  times(26, () => {
    const position: Triple = [jitter(halfWidth), random(middle, top), BACK + 0.11];
    builder.extrude('#8f6cb0', starPoints(4, random(0.08, 0.17), 0.035), 0.01, position, painted);
  });
  RIDGES.forEach(({ colour, height }, ridge) => {
    const outline = flipped(SKYLINE, ridge ? -1 : 1);
    builder.extrude(colour, outline, 0.02, [0, 0.5, BACK + 0.16 + 0.04 * ridge], {
      ...painted,
      scale: [halfWidth + 0.25, height, 1],
    });
  });
  times(RAIL_STUDS, (stud) => {
    const position = inWorld(shape, railPoint((stud * RAIL.stations) / RAIL_STUDS)).setZ(-0.45);
    builder.plank('#c9a0dc', [0.1, 0.1, 0.02], position, { glow: 1, rotation: [0, 0, Math.PI / 4] });
  });
}

function counter(builder: Builder, shape: Shape) {
  const width = 2 * shape.halfWidth + 1.1;
  builder.plank(PALETTE.ink, [width - 0.5, 0.1, FRONT - BACK], [0, 0.5, (FRONT + BACK) / 2]); // floor
  strips(shape, 1.1, (x, panel, index) => {
    builder.plank(vary(index % 2 ? PALETTE.cream : PALETTE.teal), [panel, COUNTER_TOP, 0.2], [x, 0.7, FRONT]);
    if (index % 2) builder.extrude(PALETTE.red, starPoints(5, 0.3, 0.14), 0.04, [x, 0.75, FRONT + 0.1]);
  });
  builder.box(PALETTE.woodPale, [width, 0.2, 0.7], [0, COUNTER_TOP - 0.08, FRONT]);
  builder.box(PALETTE.woodDark, [width, 0.22, 0.4], [0, 0.1, FRONT]);
}

function canopy(builder: Builder, shape: Shape) {
  const { halfWidth, top } = shape;
  mirror((side) => {
    const x = side * (halfWidth + 0.3);
    const bands = Math.round((top + 1) / 0.55);
    times(bands, (band) => {
      const position: Triple = [x, ((band + 0.5) * (top + 1)) / bands, FRONT];
      builder.cylinder(band % 2 ? PALETTE.cream : PALETTE.red, [0.22, 0.22, (top + 1) / bands], position, {
        open: true,
        smooth: true,
        shade: 0,
      });
    });
    builder.plank(PALETTE.plum, [0.15, top + 0.6, FRONT - BACK], [x, top / 2 + 0.3, (FRONT + BACK) / 2], { glow: 0.4 });
    builder.ball(PALETTE.gold, 0.34, [x, top + 1.35, FRONT], { glow: 0.3, sides: 8 });
  });
  strips(shape, 0.85, (x, width, index) => {
    const colour = index % 2 ? PALETTE.cream : PALETTE.red;
    builder.plank(colour, [width, 0.08, 3.9], [x, top + 0.95, -0.5], { rotation: [0.24, 0, 0], shade: 0 });
    builder.extrude(colour, SCALLOP, 0.04, [x, top + 0.5, 1.4], { scale: [width, 0.8, 1], shade: 0.2 });
  });
}

function signboard(builder: Builder, { top, halfWidth }: Shape) {
  // On a phone it stands between the round and the pause button.
  const scale = halfWidth > 6 ? 1 : 0.64;
  builder.at({ position: [0, top + 0.3 + 1.1 * scale, 1.2], scale }, () => {
    builder.box(PALETTE.gold, [6.9, 1.4, 0.2]);
    builder.plank(mix(PALETTE.teal, PALETTE.ink, 0.55), [6.6, 1.1, 0.1], [0, 0, 0.08], { shade: 0.2 });
    builder.sign('BOTTLE ALLEY', [6.3, 0.95], [0, 0, 0.15]);
    times(12, (_, along) =>
      mirror((edge) => {
        const bulb: Triple = [(along - 0.5) * 6.6, edge * 0.64, 0.16];
        builder.ball(PALETTE.flash, 0.075, bulb, { glow: 1, sides: 4 }).halo(bulb, 0.6);
      }),
    );
  });
}

/** The fairground gallery, with its targets in the plane z = 0. */
export function createBooth(shape: Shape): Group {
  const builder = new Builder();
  for (const part of [backWall, counter, canopy, signboard]) part(builder, shape);
  return new Group().add(builder.build(), createHalos(builder.halos).mesh);
}
