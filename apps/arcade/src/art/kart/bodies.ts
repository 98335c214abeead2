import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { mirror, points, times } from '../mesh/patterns.ts';
import { ORIGIN, type Triple } from '../../stage/placement.ts';
import { longhorn } from '../scenery/props.ts';

/** Metres: where the right-hand wheel is, and its size. */
export interface Axle {
  x: number;
  z: number;
  radius: number;
  width: number;
}

/** A kart faces −z. */
export interface KartBody {
  front: Axle;
  rear: Axle;
  /** Where the driver's hips, the right-hand exhaust and the number plate go. */
  seat: Triple;
  exhaust: Triple;
  plate: Triple;
  draw(builder: Builder, paint: string): void;
}

const LENGTHWISE = { rotation: [-Math.PI / 2, 0, 0], sides: 10, shade: 0 } as const;
const TRIM = { inked: false };

const mustang: KartBody = {
  front: { x: 1, z: -1.05, radius: 0.44, width: 0.46 },
  rear: { x: 1, z: 0.78, radius: 0.58, width: 0.6 },
  seat: [0, 0.9, 0.28],
  exhaust: [0.52, 0.9, 1],
  plate: [0, 0.78, 1.19],
  draw(builder, paint) {
    builder.box(PALETTE.iron, [1.3, 0.2, 2.7], [0, 0.4, 0]); // floor
    builder.box(paint, [1.42, 0.56, 1.6], [0, 0.74, 0.35], { bevel: 0.16 }); // tub
    builder.cylinder(paint, [0.44, 0.5, 1.15], [0, 0.82, -0.95], LENGTHWISE); // bonnet
    for (const z of [-0.65, -1.35]) builder.cylinder(PALETTE.gold, [0.5, 0.51, 0.1], [0, 0.82, z], LENGTHWISE);
    builder.at({ position: [0, 1.15, -1.55], rotation: [0, Math.PI, 0] }, () => longhorn(builder, ORIGIN, 0.9));
    builder.box(paint, [1, 0.36, 0.24], [0, 1.14, 0.78], { rotation: [0.15, 0, 0] }); // backrest
    builder.box(PALETTE.steel, [1.5, 0.15, 0.18], [0, 0.42, 1.42]); // bumper
    mirror((side) => {
      builder.plank(PALETTE.cream, [0.06, 0.13, 1.3], [side * 0.71, 0.8, 0.3], TRIM); // stripe
      builder.box(paint, [0.3, 0.3, 0.7], [side * 0.78, 0.55, -0.25]); // side pod
    });
  },
};

const jackrabbit: KartBody = {
  front: { x: 0.8, z: -1.2, radius: 0.36, width: 0.24 },
  rear: { x: 0.88, z: 0.7, radius: 0.68, width: 0.3 },
  seat: [0, 0.78, 0.2],
  exhaust: [0.44, 0.52, 0.95],
  plate: [0, 0.62, 1.2],
  draw(builder, paint) {
    const hull = points('0,-1.18 0.36,-1.1 0.56,-0.6 0.56,0.2 0.4,1 0.2,1.62 0,1.74');
    builder.lathe(paint, hull, [0, 0.68, 0], { ...LENGTHWISE, scale: [1, 1, 0.82], smooth: true });
    // Collar.
    builder.cylinder(PALETTE.cream, [0.44, 0.49, 0.22], [0, 0.68, -0.72], {
      ...LENGTHWISE,
      ...TRIM,
      scale: [1, 1, 0.84],
    });
    builder.ball(PALETTE.blossom, 0.14, [0, 0.7, -1.72], { sides: 6, glow: 0.3 }); // nose
    builder.ball(PALETTE.white, 0.24, [0, 1.08, 1.06], { sides: 7, smooth: false, glow: 0.4 }); // tail
    mirror((side) => {
      builder.ball(PALETTE.lamp, 0.12, [side * 0.22, 0.86, -1.25], { sides: 6, glow: 1 }); // eye
      builder.plank(PALETTE.white, [0.11, 0.2, 0.04], [side * 0.065, 0.48, -1.62], { glow: 0.4 }); // tooth
      // The ears are tail fins, where the chase camera sees them.
      builder.at({ position: [side * 0.34, 0.9, 0.72], rotation: [0.4, 0, -side * 0.52] }, () => {
        builder.ball(paint, [0.21, 0.66, 0.08], [0, 0.62, 0], { sides: 8 });
        builder.ball('#ffc4cc', [0.11, 0.46, 0.1], [0, 0.68, 0], { ...TRIM, sides: 8, glow: 0.3 });
      });
    });
  },
};

const bison: KartBody = {
  front: { x: 1.02, z: -1, radius: 0.54, width: 0.6 },
  rear: { x: 1.04, z: 0.8, radius: 0.62, width: 0.76 },
  seat: [0, 1.1, 0.42],
  exhaust: [0.56, 1.16, 1.12],
  plate: [0, 0.92, 1.36],
  draw(builder, paint) {
    const fur = { sides: 7, smooth: false };
    builder.box(PALETTE.iron, [1.4, 0.3, 2.9], [0, 0.48, 0]); // floor
    builder.box(paint, [1.56, 0.82, 1.6], [0, 0.98, 0.52], { bevel: 0.14 }); // tub
    builder.cylinder(paint, [0.6, 0.66, 1.2], [0, 1.05, -0.8], LENGTHWISE); // bonnet
    builder.cylinder(PALETTE.steel, [0.67, 0.68, 0.12], [0, 1.05, -0.45], LENGTHWISE);
    builder.ball('#6e3d2e', [0.74, 0.68, 0.5], [0, 1.2, -1.2], fur); // head
    builder.ball('#8a5238', [0.42, 0.42, 0.34], [0, 1.04, -1.56], fur); // muzzle
    builder.ring(PALETTE.gold, [0.13, 0.035], [0, 0.84, -1.88], { sides: 8, around: 4, glow: 0.4 }); // nose ring
    builder.box(PALETTE.steel, [2, 0.26, 0.24], [0, 0.5, 1.52]); // bumper
    // A cowcatcher.
    times(5, (_, along) => {
      const across = along * 2 - 1;
      builder.rod(
        PALETTE.steel,
        [across * 0.5, 0.66, -1.45],
        [across * 0.7, 0.16, -1.95 + Math.abs(across) * 0.3],
        0.07,
        { sides: 4 },
      );
    });
    mirror((side) => {
      const horn: Triple[] = [
        [side * 0.55, 1.42, -1.3],
        [side * 0.98, 1.5, -1.36],
        [side * 1.02, 1.98, -1.4],
      ];
      builder.tube(PALETTE.cream, horn, [0.17, 0.13, 0], { steps: 5, sides: 6 });
      builder.ball(PALETTE.lamp, 0.1, [side * 0.3, 1.36, -1.64], { ...TRIM, sides: 6, glow: 1 }); // eye
      // Mudguard.
      builder.box(paint, [0.82, 0.16, 1.15], [side * 1.04, 1.42, 0.8], { rotation: [0.1, 0, -side * 0.06] });
      builder.plank(PALETTE.cream, [0.16, 0.17, 1.17], [side * 1.08, 1.425, 0.8], {
        ...TRIM,
        rotation: [0.1, 0, -side * 0.06],
      });
    });
  },
};

/** The all-rounder, the light and nimble one, and the heavy, fast one. */
export const KART_BODIES = { mustang, jackrabbit, bison };

export type KartBodyName = keyof typeof KART_BODIES;
