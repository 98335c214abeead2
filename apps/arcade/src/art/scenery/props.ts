import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { vary } from '../mesh/colour.ts';
import { arch, mirror, points, starPoints, times } from '../mesh/patterns.ts';
import { ALONG_Z, ORIGIN, type Point, toVector, type Triple } from '../../stage/placement.ts';
import { anyAngle, jitter } from '../mesh/random.ts';

const { PI } = Math;

const BARREL = points('0.38,0 0.5,0.35 0.5,0.75 0.39,1.1 0.33,1.1 0.33,1.03 0,1.03');

export function barrel(builder: Builder, position: Point, size = 1, rotation: Triple = [0, anyAngle(), 0]) {
  const staves = times(10, () => vary(PALETTE.wood, 0.22));
  builder.at({ position, rotation, scale: size }, () => {
    builder.staves(staves, BARREL);
    builder.cylinder(PALETTE.iron, [0.5, 0.47, 0.1], [0, 0.25, 0], { sides: 10 });
    builder.cylinder(PALETTE.iron, [0.47, 0.5, 0.1], [0, 0.85, 0], { sides: 10 });
  });
}

export function crate(builder: Builder, position: Point, size = 1, turn = jitter(0.4)) {
  builder.at({ position, rotation: [0, turn, 0], scale: size }, () => {
    builder.plank(PALETTE.wood, [0.9, 0.96, 0.9], [0, 0.5, 0]);
    builder.onFourSides(() => {
      mirror((edge) => builder.plank(vary(PALETTE.woodPale), [0.9, 0.16, 0.12], [0, 0.5 + edge * 0.42, 0.44]));
      builder.box(PALETTE.woodPale, [0.18, 1.03, 0.18], [0.43, 0.5, 0.43]); // corner post
      builder.plank(PALETTE.woodPale, [1.05, 0.14, 0.06], [0, 0.5, 0.45], { rotation: [0, 0, PI / 4] }); // brace
    });
  });
}

/** Faces +z, with a radius of `size`. */
export function wagonWheel(builder: Builder, position: Point, size = 1, rotation: Triple = ORIGIN) {
  builder.at({ position, rotation, scale: size }, () => {
    builder.ring(PALETTE.woodDark, [1, 0.11], ORIGIN, { around: 4, smooth: false });
    times(5, (spoke) =>
      builder.plank(PALETTE.woodPale, [0.1, 1.95, 0.08], ORIGIN, { rotation: [0, 0, (spoke * PI) / 5], shade: 0 }),
    );
    builder.cylinder(PALETTE.red, [0.2, 0.24, 0.3], ORIGIN, { rotation: ALONG_Z }); // hub
  });
}

export function coveredWagon(builder: Builder, position: Point, size = 1, turn = 0) {
  const lying = { rotation: ALONG_Z, sides: 12 };
  builder.at({ position, rotation: [0, turn, 0], scale: size }, () => {
    builder.box(PALETTE.wood, [1.9, 0.7, 3.6], [0, 1.15, 0]); // bed
    times(4, (hoop) => {
      const canvas = hoop % 2 ? PALETTE.cream : '#f7dfb8';
      builder.cylinder(canvas, [1.1, 1.04, 0.85], [0, 2, (hoop - 1.5) * 0.85], {
        ...lying,
        scale: [1, 1, 1.15],
        shade: 0.2,
      });
    });
    builder.cylinder(PALETTE.woodDark, [0.6, 0.6, 0.05], [0, 2.1, 1.71], { ...lying, scale: [1, 1, 1.25] }); // opening
    mirror((side) => mirror((end) => wagonWheel(builder, [side * 1.15, 0.8, end * 1.15], 0.72, [0, PI / 2, 0])));
  });
}

export function lantern(builder: Builder, position: Point, size = 1) {
  builder.at({ position, scale: size }, () => {
    builder.cylinder(PALETTE.lamp, [0.17, 0.12, 0.34], ORIGIN, { glow: 1, sides: 6, shade: 0 }); // glass
    builder.cylinder(PALETTE.iron, [0.03, 0.25, 0.17], [0, 0.25, 0], { sides: 6 }); // cap
    builder.cylinder(PALETTE.iron, [0.15, 0.1, 0.07], [0, -0.2, 0], { sides: 6 }); // base
    builder.halo(ORIGIN, 2.2 * size);
  });
}

const FLAG_COLOURS = [PALETTE.red, PALETTE.cream, PALETTE.teal, PALETTE.gold];

export function bunting(builder: Builder, from: Point, to: Point, { sag = 0.3, flags = 20, size = 0.5 } = {}) {
  const onLine = (flag: number) => {
    const along = flag / flags;
    const point = toVector(from).lerp(toVector(to), along);
    return point.setY(point.y - sag * arch(along));
  };
  times(flags, (flag) => {
    const [start, end] = [onLine(flag), onLine(flag + 0.8)];
    const tip = onLine(flag + 0.4).add(toVector([jitter(0.05), -size, jitter(0.1)]));
    builder.rod(PALETTE.ink, start, onLine(flag + 1), 0.018, { sides: 3, open: true });
    builder.sheet(FLAG_COLOURS[flag % FLAG_COLOURS.length], [start, tip, end], { glow: 0.6 });
  });
}

const SKULL = points('-0.22,0.18 -0.24,-0.08 -0.09,-0.5 0.09,-0.5 0.24,-0.08 0.22,0.18');

/** A steer's skull, facing +z. */
export function longhorn(builder: Builder, position: Point, size = 1) {
  builder.at({ position, scale: size }, () => {
    builder.extrude(PALETTE.cream, SKULL, 0.08, ORIGIN, { bevel: 0.05 });
    mirror((side) => {
      const horn: Triple[] = [
        [side * 0.2, 0.1, 0.05],
        [side * 0.65, 0.1, 0.08],
        [side * 0.9, 0.45, 0.12],
      ];
      builder.tube(PALETTE.cream, horn, [0.1, 0.08, 0], { steps: 5, sides: 5 });
      builder.ball(PALETTE.ink, [0.07, 0.08, 0.03], [side * 0.12, -0.06, 0.13], { sides: 6, inked: false }); // eye
    });
  });
}

/** Oversized, with its grip at the origin and its barrel along +z. */
export function revolver(builder: Builder) {
  const along = { rotation: ALONG_Z };
  builder.box(PALETTE.woodDark, [0.13, 0.36, 0.18], [0, -0.05, -0.05], { rotation: [0.35, 0, 0] }); // grip
  builder.box(PALETTE.iron, [0.13, 0.24, 0.42], [0, 0.17, 0.12]); // frame
  builder.cylinder(PALETTE.steel, [0.145, 0.145, 0.22], [0, 0.19, 0.17], { ...along, sides: 6 }); // cylinder
  builder.cylinder(PALETTE.steel, [0.08, 0.07, 0.56], [0, 0.25, 0.55], along); // barrel
  builder.cylinder(PALETTE.steel, [0.1, 0.1, 0.07], [0, 0.25, 0.82], along); // muzzle
  builder.cylinder(PALETTE.ink, [0.06, 0.06, 0.02], [0, 0.25, 0.855], { ...along, inked: false }); // bore
  builder.plank(PALETTE.gold, [0.03, 0.09, 0.09], [0, 0.36, 0.76]); // sight
  builder.plank(PALETTE.iron, [0.05, 0.16, 0.06], [0, 0.33, -0.1], { rotation: [-0.6, 0, 0] }); // hammer
}

const COIN = points('0,-0.05 0.31,-0.05 0.34,0 0.32,0.05 0.275,0.05 0.25,0.025 0,0.025');

/** Lies flat, 0.68 m across and 0.1 m thick at size 1. */
export function coin(builder: Builder, position: Point, size = 1, rotation: Triple = [0, anyAngle(), 0]) {
  builder.at({ position, rotation, scale: size }, () => {
    const metal = { sides: 14, glow: 0.2, shade: 0.6 };
    builder.lathe(({ x, z }) => (Math.hypot(x, z) < 0.27 ? '#e89a22' : PALETTE.gold), COIN, ORIGIN, metal);
    const stamp = { rotation: [-PI / 2, 0, 0], glow: 0.4, shade: 0 } as const;
    builder.extrude('#ffe58a', starPoints(5, 0.2, 0.09), 0.03, [0, 0.025, 0], stamp);
  });
}
