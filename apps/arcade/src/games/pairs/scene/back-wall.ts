import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Material, Mesh } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { vary } from '../../../art/mesh/colour.ts';
import { mirror, points, times } from '../../../art/mesh/patterns.ts';
import { bunting, lantern, longhorn } from '../../../art/scenery/props.ts';

const PANELS = 56;
const PANEL = 0.9;
const BOTTLE = points('0.13,0 0.13,0.34 0.05,0.46 0.05,0.64 0,0.64');
const GLASS = [PALETTE.teal, PALETTE.orange, PALETTE.cactus, PALETTE.red, PALETTE.gold];

function drawShelf(builder: Builder) {
  builder.plank(PALETTE.wood, [2.3, 0.1, 0.4], [0, 0, 0.2], { glow: 0.15 });
  GLASS.forEach((glass, bottle) =>
    builder.lathe(glass, BOTTLE, [(bottle - 2) * 0.42, 0.05, 0.22], { sides: 6, smooth: true, glow: 0.3 }),
  );
}

/** The saloon behind the players. It faces +z, with the table's rail at about y = 0. */
export function createBackWall(material: Material): Mesh {
  const builder = new Builder();
  times(PANELS, (panel) => {
    const x = (panel - (PANELS - 1) / 2) * PANEL;
    builder.plank(panel % 2 ? '#5e2440' : '#6b2a44', [PANEL, 16, 0.1], [x, 8.5, 0], { glow: 0.3, shade: 0 });
    builder.plank(vary(PALETTE.woodDark, 0.2), [PANEL - 0.06, 7, 0.2], [x, -3, 0], { glow: 0.2 });
  });
  builder.plank(PALETTE.wood, [PANELS * PANEL, 0.16, 0.34], [0, 0.55, 0], { glow: 0.15 });
  longhorn(builder, [0, 2.1, 0.1], 0.9);
  mirror((side) => {
    for (const x of [2.2, 6.6, 11]) lantern(builder, [side * x, 1.9, 0.3], 1.1);
    for (const x of [4.4, 8.8]) builder.at({ position: [side * x, 1.3, 0] }, drawShelf);
    times(4, (swag) =>
      bunting(builder, [side * swag * 3.3, 3.1, 0.2], [side * (swag + 1) * 3.3, 3.1, 0.2], { flags: 7, size: 0.36 }),
    );
  });
  return builder.build({ material, castShadow: false });
}
