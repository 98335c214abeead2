import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { clothedTorso } from '../cast/body.ts';
import type { CastMember } from '../cast/member.ts';
import { mix } from '../mesh/colour.ts';
import { mirror, points, times } from '../mesh/patterns.ts';
import { ALONG_X, ALONG_Z, ORIGIN, type Triple } from '../../stage/placement.ts';
import type { Axle, KartBody } from './bodies.ts';
import { numerals } from './numerals.ts';

const { PI } = Math;
const TRIM = { inked: false, shade: 0 };

const TYRE = points('0.55,-0.4 0.8,-0.5 0.97,-0.34 0.97,0.34 0.8,0.5 0.55,0.4');
const COARSE_TYRE = points('0.5,-0.4 1,-0.46 1,0.46 0.5,0.4');

/** Centred on the origin, with its axle along x. */
export function wheel(builder: Builder, { radius, width }: Axle, paint: string) {
  const onAxle = { rotation: ALONG_X, shade: 0 };
  builder.at({ scale: [width, radius, radius] }, () => {
    builder.lathe('#54435f', builder.coarse ? COARSE_TYRE : TYRE, ORIGIN, {
      ...onAxle,
      sides: builder.coarse ? 16 : 14,
    });
    builder.cylinder(PALETTE.cream, [0.58, 0.58, 0.84], ORIGIN, { ...onAxle, ...TRIM, sides: 12 }); // rim
    if (builder.coarse) return;
    builder.cylinder(PALETTE.gold, [0.18, 0.18, 1.15], ORIGIN, { ...onAxle, ...TRIM, sides: 6 }); // hub
    times(3, (spoke) =>
      builder.plank(paint, [0.9, 1.1, 0.14], ORIGIN, { ...TRIM, rotation: [(spoke * PI) / 3, 0, 0] }),
    );
    times(10, (lug) =>
      builder.at({ rotation: [(lug * PI) / 5, 0, 0] }, () =>
        builder.plank('#6f5c7a', [0.46, 0.1, 0.28], [lug % 2 ? 0.16 : -0.16, 0.95, 0], TRIM),
      ),
    );
  });
}

/** How an exhaust points, and so its flame. */
export const exhaustRotation = (side: number): Triple => [1.05, side * 0.3, 0];
export const EXHAUST_LENGTH = 0.5;

const EXHAUST = points(`0.1,0 0.1,0.3 0.18,${EXHAUST_LENGTH} 0.14,${EXHAUST_LENGTH}`);
const FLAME = points('0.08,0 0.18,0.18 0.11,0.48 0,0.9');

export function flame(builder: Builder) {
  builder.lathe(({ y }) => mix('#fff0a0', '#ff4a1a', y * 1.8), FLAME, ORIGIN, { ...TRIM, glow: 1, sides: 6 });
}

/** What every body has: axles, exhausts and a number plate. */
export function fittings(builder: Builder, { front, rear, exhaust, plate }: KartBody, number: number | undefined) {
  for (const { x, z, radius } of [front, rear])
    builder.rod(PALETTE.iron, [-x, radius, z], [x, radius, z], 0.08, { open: true });
  mirror((side) =>
    builder.at({ position: [side * exhaust[0], exhaust[1], exhaust[2]], rotation: exhaustRotation(side) }, () => {
      builder.lathe(PALETTE.gold, EXHAUST, ORIGIN, { smooth: true, glow: 0.3, sides: 8 });
      builder.cylinder(PALETTE.ink, [0.14, 0.1, 0.02], [0, EXHAUST_LENGTH - 0.02, 0], { ...TRIM, glow: 1 });
    }),
  );
  builder.at({ position: plate }, () => {
    builder.box(PALETTE.cream, [0.58, 0.46, 0.1], ORIGIN, { glow: 0.4 });
    if (number !== undefined) builder.at({ position: [0, 0, 0.06] }, () => numerals(builder, number, 0.26));
  });
}

/** Every driver's torso is squeezed to this, to fit the seat. */
export const SEATED_TORSO: Triple = [0.98, 0.9, 0.66];

/** Faces +z, like the rest of the cast. */
export function seatedTorso(builder: Builder, driver: CastMember) {
  const [width, height, depth] = driver.torso;
  if (builder.coarse) builder.soft(driver.sleeves, SEATED_TORSO, [0, SEATED_TORSO[1] / 2, 0]);
  else {
    const scale: Triple = [SEATED_TORSO[0] / width, SEATED_TORSO[1] / height, SEATED_TORSO[2] / depth];
    builder.at({ scale }, () => clothedTorso(builder, driver));
  }
  builder.ring(PALETTE.ink, [0.32, 0.05], [0, 0.55, 0.8], { ...TRIM, sides: 10, around: 4 }); // steering wheel
  builder.ring(PALETTE.red, [0.32, 0.13], [0, 0.88, 0], { rotation: ALONG_Z, sides: 10 }); // scarf
}

/** From the shoulder to the steering wheel. */
export function drivingArm(builder: Builder, { sleeves, skin }: CastMember, side: number) {
  const hand: Triple = [-side * 0.12, -0.08, 0.76];
  builder.tube(sleeves, [ORIGIN, [side * 0.26, -0.23, 0.3], hand], [0.18, 0.14], { steps: 5, sides: 6 });
  builder.ball(skin, 0.17, hand, { sides: 6, glow: 0.2 });
}

/** Two ends that stream back from the origin. */
export function scarf(builder: Builder) {
  mirror((end) => {
    const path: Triple[] = [
      ORIGIN,
      [0.12, 0.06 + end * 0.06, -0.35],
      [0.2 + end * 0.1, end * 0.1, -0.7],
      [0.34 + end * 0.2, 0.1 + end * 0.16, -1.05],
    ];
    builder.tube(PALETTE.red, path, [0.06, 0.13, 0.01], { sides: 4, steps: 6, glow: 0.3 });
  });
}
