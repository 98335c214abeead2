import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { type Point2, points } from '../../../../art/mesh/patterns.ts';
import { sliceAt } from '../../tracks/course.ts';
import type { HazardKind } from '../../tracks/plan.ts';
import { roadPoint } from '../scenery/site/ground-plan.ts';
import type { Site } from '../scenery/site/site.ts';

/** Metres before a ledge or a gorge's ramp. */
const NOTICE = 16;

const disc = (x: number, y: number, radius: number) =>
  Array.from({ length: 8 }, (_, at): Point2 => [x + Math.sin(at * 0.785) * radius, y + Math.cos(at * 0.785) * radius]);

/** Each hazard's shape on a warning sign: outlines within 1 of the origin, with y up. */
const SYMBOLS: Record<HazardKind | 'drop', readonly Point2[][]> = {
  drop: [
    points('-1,0 -0.25,0 -0.38,-0.3 -0.22,-0.5 -0.3,-0.85 -0.55,-0.7'),
    points('-0.25,0.62 -0.08,0.86 0.1,0.74 0.3,0.86 0.58,0.62 0.55,0.4 0.92,0.12 0.76,-0.12'),
    disc(-0.08, 0.33, 0.2),
    disc(0.45, -0.07, 0.2),
  ],
  train: [
    points(
      '-1,-0.55 -0.7,-0.2 -0.7,0.2 -0.55,0.2 -0.7,0.7 -0.2,0.7 -0.35,0.2 0.2,0.2 0.2,0.7 0.85,0.7 0.75,0.5 0.75,-0.35 -0.55,-0.35',
    ),
    disc(-0.25, -0.48, 0.22),
    disc(0.42, -0.38, 0.32),
  ],
  cattle: [
    points('0,0.35 0.6,0.35 0.95,0.75 0.85,0.15 0.4,0 0.22,-0.8 -0.22,-0.8 -0.4,0 -0.85,0.15 -0.95,0.75 -0.6,0.35'),
  ],
  carts: [
    points('-0.85,0.3 -0.5,0.3 -0.25,0.65 0.05,0.45 0.3,0.6 0.55,0.3 0.85,0.3 0.6,-0.35 -0.6,-0.35'),
    disc(-0.38, -0.55, 0.2),
    disc(0.38, -0.55, 0.2),
  ],
  boulders: [points('-0.85,0.55 0.45,-0.7 -0.85,-0.7'), disc(0.3, 0.2, 0.45), disc(-0.35, 0.62, 0.15)],
};

/** A tall post with a yellow diamond, facing +z. */
export function warningSign(builder: Builder, symbol: keyof typeof SYMBOLS): void {
  const diamond = { rotation: [0, 0, Math.PI / 4], shade: 0 } as const;
  builder.plank(PALETTE.cream, [0.4, 12, 0.4], [0, 2, -0.3], { glow: 0.3 });
  builder.plank(PALETTE.ink, [3.7, 3.7, 0.1], [0, 8.7, -0.05], diamond);
  builder.plank(PALETTE.gold, [3.3, 3.3, 0.1], [0, 8.7, 0.05], { ...diamond, glow: 0.9 });
  for (const outline of SYMBOLS[symbol]) builder.extrude(PALETTE.ink, outline, 0.1, [0, 8.7, 0.1], { scale: 1.4 });
}

/** Where a warning that belongs at a distance stands: there, or just before a bridge that is over it. */
export const beforeBridge = (site: Site, distance: number): number =>
  site.headroomAt(distance) === Infinity ? distance : beforeBridge(site, distance - site.track.spacing);

/** Warns of each ledge on its own side, and of each gorge on both, since its ramp hides it. */
export function signDrops(site: Site): void {
  const { track, layersAt, isFree, claim } = site;
  const { ledges, jumps } = track.plan;
  for (const { from, side } of [...ledges, ...jumps.filter(({ gap }) => gap).map((jump) => ({ ...jump, side: 0 }))]) {
    const distance = beforeBridge(site, from - NOTICE);
    const { wall, heading } = sliceAt(track, distance);
    const { large } = layersAt(distance);
    for (const each of side ? [side] : [-1, 1]) {
      const position = roadPoint(track, distance, each * (wall + 1.4), -1.5);
      if (!isFree(position.x, position.z, 0.3)) continue;
      claim(position.x, position.z, 3);
      large.at({ position, rotation: [0, heading, 0] }, () => warningSign(large, 'drop'));
    }
  }
}
