import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { mirror, points, starPoints, times } from '../../../art/mesh/patterns.ts';
import { jitter } from '../../../art/mesh/random.ts';
import { butte, desertFloor } from '../../../art/scenery/landscape.ts';
import { cactus } from '../../../art/scenery/plants.ts';
import { barrel, bunting, lantern, longhorn } from '../../../art/scenery/props.ts';
import { t } from '../messages/play.ts';
import { grandstand, onlooker } from '../view/scenery/trackside/crowd.ts';

/* Metres. */
export const DECK = { width: 19.5, height: 0.7, front: 4, back: -2.2 };
/** How high a column stands with no points, and how far each point raises it. */
export const COLUMN = { spacing: 2.9, radius: 1.2, least: 0.3, perPoint: 0.095, length: 5 };
const MAST = { x: 10.4, height: 12.6, z: -3 };

function deck(builder: Builder) {
  const { width, height, front, back } = DECK;
  const [depth, middle] = [front - back, (front + back) / 2];
  builder.box(PALETTE.wood, [width, height, depth], [0, height / 2 - 0.03, middle], { bevel: 0.08, glow: 0.3 });
  builder.plank('#a8283a', [width - 0.8, 0.06, depth - 0.7], [0, height - 0.03, middle], { glow: 0.35 });
  times(78, (index) => {
    const [column, row] = [index >> 1, index % 2];
    const colour = (column + row) % 2 ? PALETTE.cream : PALETTE.ink;
    builder.plank(colour, [0.5, 0.3, 0.05], [(column - 19) * 0.5, 0.16 + row * 0.3, front], { glow: 0.6, shade: 0 });
  });
  times(7, (_, along) => lantern(builder, [(along - 0.5) * 2 * 3 * COLUMN.spacing, height + 0.3, front - 0.2], 0.7));
}

function gateway(builder: Builder, cup: string) {
  const { x, height, z } = MAST;
  mirror((side) => {
    builder.cylinder(PALETTE.woodDark, [0.2, 0.3, height], [side * x, height / 2, z], { glow: 0.25 });
    longhorn(builder, [side * x, height - 0.4, z + 0.3], 1.2);
    bunting(builder, [side * x, height - 1.5, z], [side * 24, 6, 0], { sag: 0.8, flags: 14, size: 0.9 });
    barrel(builder, [side * (x + 0.6), 0, 3], 1.4);
    for (const y of [4, 7]) lantern(builder, [side * (x - 0.5), y, z + 0.3], 1.2);
  });
  bunting(builder, [-x, height - 0.4, z], [x, height - 0.4, z], { sag: 0.5, flags: 22, size: 0.9 });
  builder.box(PALETTE.red, [9.4, 1.9, 0.25], [0, height - 0.5, z + 0.3], { glow: 0.6 });
  builder.plank(PALETTE.gold, [9.8, 2.3, 0.1], [0, height - 0.5, z + 0.15], { glow: 0.8 });
  builder.sign(t('ceremony.sign', { cup }), [8.4, 1.5], [0, height - 0.5, z + 0.45]);
}

/** The stage outside town, with its crowd. */
export function buildArena(cup: string) {
  const [near, far] = [new Builder(), new Builder({ coarse: true })];
  deck(near);
  gateway(near, cup);
  desertFloor(far);
  mirror((side) => {
    near.at({ position: [side * 18.5, 0, -8], rotation: [0, -side * 0.45, 0] }, () =>
      grandstand({ large: near, ornate: near }),
    );
    butte(far, [side * 95, 0, -220], { radius: 22, height: 34, side });
    butte(far, [side * 26 + 8, 0, -330], { radius: 18, height: 26, side: -side });
    cactus(far, [side * 13, 0, -34], 1.8);
  });
  // The front rows, seen from behind.
  near.at({ rotation: [0, Math.PI, 0] }, () =>
    times(30, (index, along) =>
      onlooker(near, [(along - 0.5) * 24 + jitter(0.3), -0.5, -8.2 - (index % 2) * 1.6 + jitter(0.3)]),
    ),
  );
  return new Group().add(near.build(), far.build({ castShadow: false }), createHalos(near.halos).mesh);
}

/** Its top is the origin. It rises out of the deck, in a driver's colour. */
export function buildColumn(paint: string) {
  const { radius, length } = COLUMN;
  const builder = new Builder();
  const stripes = times(16, (stripe) => (stripe % 2 ? PALETTE.cream : paint));
  builder.staves(stripes, points(`${radius},${-length} ${radius},-0.2`), undefined, { glow: 0.45, shade: 0.3 });
  builder.cylinder(paint, [radius + 0.14, radius + 0.08, 0.28], [0, -0.14, 0], { sides: 16, glow: 0.5 });
  builder.extrude(PALETTE.gold, starPoints(5, 0.5, 0.24), 0.1, [0, -0.85, radius], { glow: 0.8, shade: 0 });
  return builder.build();
}
