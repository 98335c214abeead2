import { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { vary } from '../../../../../art/mesh/colour.ts';
import type { Stone } from '../../../../../art/scenery/landscape.ts';
import type { Track } from '../../../tracks/track.ts';
import { noise } from '../site/terrain.ts';

/** From the lowest road down to the water in every chasm: twice as far as a kart falls. */
const LEAST_DEPTH = 15; // m

/** A cliff's profile from the rim down. A level lies `depth` metres down, and a `share` of what then remains. */
const STRATA: readonly { depth: number; share: number; out: number; band: keyof Stone }[] = [
  { depth: 0, share: 0, out: 0, band: 'pale' },
  { depth: 1.3, share: 0, out: 0.25, band: 'dark' },
  { depth: 3.4, share: 0, out: 0.2, band: 'mid' },
  { depth: 7.5, share: 0.15, out: 0.9, band: 'pale' },
  { depth: 9, share: 0.2, out: 1.5, band: 'dark' },
  { depth: 9, share: 1.05, out: 3, band: 'mid' },
];

export const floorOf = ({ slices }: Track) => Math.min(...slices.map(({ y }) => y)) - LEAST_DEPTH;

/** A point at the top of a cliff, and the level unit vector from it into the chasm. */
export interface Rim {
  top: Vector3;
  out: Vector3;
}

function profile({ top, out }: Rim, floor: number): Vector3[] {
  return STRATA.map(({ depth, share, out: reach }, level) => {
    // From the place alone, so that two faces which share it meet.
    const roughness = level && noise(top.x + level * 17, top.z, 3.7);
    const y = Math.max(floor - 1, top.y - depth - share * (top.y - depth - floor) + roughness * 0.5);
    return top
      .clone()
      .addScaledVector(out, reach * (1 + roughness * 0.7))
      .setY(y);
  });
}

/** Banded rock from a line of rim points down to the floor. */
export function cliff(builder: Builder, rims: readonly Rim[], floor: number, stone: Stone): void {
  const profiles = rims.map((rim) => profile(rim, floor));
  rims.slice(1).forEach(({ top, out }, index) => {
    const facing = new Vector3().subVectors(top, rims[index].top).cross(new Vector3(0, 1, 0));
    const isLeftFirst = facing.dot(out) + facing.dot(rims[index].out) > 0;
    const [left, right] = isLeftFirst ? [profiles[index], profiles[index + 1]] : [profiles[index + 1], profiles[index]];
    STRATA.slice(0, -1).forEach(({ band }, level) => {
      const corners = [left[level + 1], right[level + 1], right[level], left[level]];
      builder.quad(vary(stone[band]), corners, { glow: 0.3 });
    });
  });
}
