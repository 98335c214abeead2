import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, mix, vary } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { anyAngle, jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { ORIGIN, type Point, type Triple } from '../../../../../stage/placement.ts';

const anyWayRound = (): Triple => [0, anyAngle(), 0];

/** 9 m tall at size 1. */
export function pine(builder: Builder, position: Point, size = 1): void {
  const green = vary(pick(['#2f8a6c', '#3f9a70', '#27786c']), 0.15);
  builder.at({ position, rotation: [jitter(0.05), anyAngle(), 0], scale: size }, () => {
    builder.cylinder(PALETTE.woodDark, [0.25, 0.36, 3], [0, 0.8, 0], { sides: 4, open: true });
    times(3, (tier) => {
      const cone = { sides: 6, rotation: anyWayRound(), shade: 0.8 };
      builder.cylinder(
        mix(green, PALETTE.sage, tier * 0.1),
        [0, 2.5 - tier * 0.6, 3.8 - tier * 0.4],
        [0, 3.6 + tier * 2, 0],
        cone,
      );
    });
  });
}

/** 8 m tall at size 1. */
export function palm(builder: Builder, position: Point, size = 1): void {
  const crown: Triple = [random(0.8, 2), 7.5, 0];
  builder.at({ position, rotation: anyWayRound(), scale: size }, () => {
    const trunk: Triple[] = [[0, -0.5, 0], [crown[0] * 0.25, 4, 0], crown];
    builder.tube(vary(PALETTE.wood), trunk, [0.42, 0.24], { steps: 4, sides: 5, smooth: false });
    times(8, (frond) =>
      builder.at({ position: crown, rotation: [jitter(0.35), frond * 0.79, 0] }, () =>
        mirror((side) => {
          const [edge, rib, tip]: Triple[] = [
            [side * 0.85, 0.4, 1.9],
            [0, 0.9, 2],
            [0, -0.9, 4.2],
          ];
          const leaf = [ORIGIN, edge, rib, edge, tip, rib];
          builder.sheet(vary('#3faa5c', 0.2), leaf, { glow: 0.2 });
        }),
      ),
    );
  });
}

/** A cottonwood in autumn, 8 m tall at size 1. */
export function cottonwood(builder: Builder, position: Point, size = 1): void {
  const leaves = pick(['#8fb455', '#5fa55c', '#f0b040']);
  builder.at({ position, rotation: anyWayRound(), scale: size }, () => {
    builder.cylinder(PALETTE.woodDark, [0.3, 0.55, 5], [0, 2, 0], { sides: 5, open: true });
    times(3, (clump) => {
      const at: Triple = [(clump - 1) * 1.8, clump === 1 ? 6.4 : 5, jitter(0.8)];
      builder.ball(vary(leaves, 0.15), [2.3, 1.9, 2.3], at, { sides: 6, smooth: false, shade: 0.8 });
    });
  });
}

export function bush(builder: Builder, position: Point, size: number, colour: Colour = PALETTE.sage): void {
  builder.at({ position, rotation: anyWayRound(), scale: size }, () =>
    mirror((side) => {
      const radius = 0.65 + side * 0.15;
      builder.ball(vary(colour, 0.2), [radius, radius * 0.8, radius], [side * 0.45, 0.25, 0], {
        sides: 5,
        smooth: false,
        shade: 0.8,
      });
    }),
  );
}

export function hayBale(builder: Builder, position: Point, size = 1): void {
  builder.at({ position, rotation: anyWayRound(), scale: size }, () => {
    builder.box(vary(PALETTE.straw), [1.8, 1, 1.1], [0, 0.45, 0]);
    mirror((side) => builder.plank(PALETTE.wood, [0.07, 1.03, 1.13], [side * 0.45, 0.45, 0]));
  });
}
