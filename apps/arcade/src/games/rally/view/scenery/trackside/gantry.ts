import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { barrel, bunting, lantern, longhorn } from '../../../../../art/scenery/props.ts';
import { trackName } from '../../../messages/menu.ts';
import { within } from '../site/chunk.ts';
import { roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';

/** Metres to the underside of the banner: well above the chase camera. */
const HEADROOM = 7.2;
/** Metres to the tips of the flagpoles. */
const HEIGHT = HEADROOM + 6.4;

const chequer = (column: number, row: number) => ((column + row) % 2 ? PALETTE.ink : PALETTE.cream);

/** Flies towards +x, and hangs from the origin. */
function chequeredFlag(builder: Builder): void {
  times(4, (column) =>
    times(3, (row) => {
      const position = [column * 0.6, -row * 0.6, Math.sin(column * 1.4) * 0.12] as const;
      builder.plank(chequer(column, row), [0.6, 0.6, 0.05], position, { shade: 0, glow: 0.4 });
    }),
  );
}

function chequeredBeam(builder: Builder, width: number): void {
  const columns = Math.round(width / 0.7);
  times(columns, (column) =>
    times(2, (row) => {
      const position = [((column + 0.5) / columns - 0.5) * width, HEADROOM + 0.35 + row * 0.7, 0] as const;
      builder.plank(chequer(column, row), [width / columns, 0.7, 0.5], position, { shade: 0, glow: 0.3 });
    }),
  );
}

/** The gantry over the start line, with the track's name. It is left out where a bridge is in its way. */
export function buildGantry({ track, layersAt, claim, headroomAt }: Site): void {
  if (headroomAt(0) < HEIGHT) return;
  const { wall, heading } = track.slices[0];
  const reach = wall + 1;
  const layers = layersAt(0);
  const { large, medium, ornate } = layers;
  for (const { x, z } of mirror((side) => roadPoint(track, 0, side * reach))) claim(x, z, 2);
  within(layers, { position: roadPoint(track, 0), rotation: [0, heading, 0] }, () => {
    mirror((side) => {
      large.box(PALETTE.wood, [0.9, HEADROOM + 4.4, 0.9], [side * reach, HEADROOM / 2 + 1.2, 0]); // post
      // Brace.
      large.rod(PALETTE.woodDark, [side * reach, HEADROOM - 2.2, 0], [side * (reach - 2.6), HEADROOM + 0.3, 0], 0.22);
      large.rod(PALETTE.cream, [side * reach, HEADROOM + 3, 0], [side * reach, HEIGHT, 0], 0.08); // flagpole
      large.at({ position: [side * reach + 0.4, HEADROOM + 6, 0] }, chequeredFlag);
      barrel(medium, [side * (reach + 0.4), 0, 1.5], 1.4);
      lantern(ornate, [side * reach, 4.6, 0.8], 1.8);
      bunting(ornate, [side * reach, HEADROOM + 3, 0], [side * 7, HEADROOM + 2.8, 0], {
        sag: 0.5,
        flags: 6,
        size: 0.7,
      });
    });
    chequeredBeam(large, 2 * reach);
    large.box(PALETTE.gold, [14.4, 2.9, 0.7], [0, HEADROOM + 1.9, 0.1], { glow: 0.3 });
    large.plank('#a8283a', [13.8, 2.3, 0.8], [0, HEADROOM + 1.9, 0.1], { glow: 0.35, shade: 0.3 });
    medium.sign(trackName(track.plan).toUpperCase(), [13, 2.1], [0, HEADROOM + 1.9, 0.53]);
    longhorn(medium, [0, HEADROOM + 4, 0.4], 2.6);
  });
}
