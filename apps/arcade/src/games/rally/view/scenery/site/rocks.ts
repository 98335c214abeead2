import type { Builder } from '../../../../../art/mesh/builder.ts';
import { vary } from '../../../../../art/mesh/colour.ts';
import { points, times } from '../../../../../art/mesh/patterns.ts';
import { anyAngle, jitter, pick } from '../../../../../art/mesh/random.ts';
import type { Stone } from '../../../../../art/scenery/landscape.ts';
import { ORIGIN, type Point, type Triple } from '../../../../../stage/placement.ts';

const HOODOO = points('1.9,-0.5 1.2,2 0.85,3.6 1.1,4.4 0.6,6.2 0.5,7');
const CAPSTONE = points('0.4,0 1.5,0.5 1.3,1.5 0,1.9');
const SUMMIT = points('1,-0.05 0.66,0.3 0.42,0.62');
const SNOW = points('0.42,0.62 0.2,0.82 0,1');

/** A spire with a balanced rock, 9 m tall at size 1. */
export function hoodoo(builder: Builder, position: Point, size: number, stone: Stone): void {
  builder.at({ position, rotation: [jitter(0.05), anyAngle(), 0], scale: size }, () => {
    builder.lathe(({ y }) => (y > 3 && y < 5 ? stone.pale : y < 1 ? stone.dark : stone.mid), HOODOO, ORIGIN, {
      sides: 6,
    });
    builder.lathe(vary(stone.dark), CAPSTONE, [0, 6.8, 0], { sides: 5, rotation: [jitter(0.2), 0, jitter(0.2)] });
  });
}

export function mountain(builder: Builder, position: Point, radius: number, height: number, stone: Stone): void {
  builder.at({ position, rotation: [jitter(0.06), anyAngle(), 0], scale: [radius, height, radius * 0.8] }, () => {
    builder.lathe(vary(stone.mid), SUMMIT, ORIGIN, { sides: 7, shade: 0.9 });
    builder.lathe('#f4f0ff', SNOW, ORIGIN, { sides: 7, glow: 0.35, shade: 0.2 });
  });
}

export function crystals(builder: Builder, position: Point, size = 1): void {
  const colour = pick(['#8ff0ff', '#b8c8ff', '#8ff0ff']);
  builder.at({ position, rotation: [0, anyAngle(), 0], scale: size }, () => {
    times(4, (shard) => {
      const tip: Triple = [
        Math.sin(shard * 2.1) * shard * 0.25,
        1.6 - shard * 0.22,
        Math.cos(shard * 2.1) * shard * 0.25,
      ];
      builder.rod(vary(colour, 0.3), [0, -0.2, 0], tip, [0.3, 0.04], { sides: 4, open: true, glow: 0.9 });
    });
    builder.halo([0, 0.6, 0], 3 * size, '#2f7fb8');
  });
}
