import { type Point2, points } from '../../../../art/mesh/patterns.ts';
import type { HazardKind } from '../../tracks/plan.ts';

const disc = (x: number, y: number, radius: number) =>
  Array.from({ length: 8 }, (_, at): Point2 => [x + Math.sin(at * 0.785) * radius, y + Math.cos(at * 0.785) * radius]);

/** Each hazard's shape on a warning sign: outlines within 1 of the origin, with y up. */
export const SYMBOLS: Record<HazardKind, readonly Point2[][]> = {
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
