import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { type Colour, mix, vary } from '../mesh/colour.ts';
import { mirror, points, times } from '../mesh/patterns.ts';
import { ORIGIN, type Point, type Triple } from '../../stage/placement.ts';
import { anyAngle, jitter, pick, random } from '../mesh/random.ts';

const TRUNK = points('0.3,0 0.4,1.6 0.39,3 0.27,3.35 0,3.48');
const FACETED = { smooth: false, shade: 0, sides: 7 };

/** A saguaro, 3.5 m tall at size 1. */
export function cactus(builder: Builder, position: Point, size = 1, turn = jitter(0.6)) {
  const green = vary(PALETTE.cactus, 0.15);
  const [foot, crown] = [mix(green, '#25665c', 0.6), mix(green, PALETTE.sage, 0.35)];
  const greenAt = ({ y }: { y: number }) => mix(foot, crown, y / 3.4);
  builder.at({ position, rotation: [0, turn, jitter(0.05)], scale: size }, () => {
    builder.lathe(greenAt, TRUNK, ORIGIN, FACETED);
    mirror((side) => {
      const y = 1.45 + side * 0.28;
      const tip: Triple = [side, y + pick([0.9, 1, 1.15]), 0];
      const arm: Triple[] = [[0, y, 0], [side * 0.7, y + 0.04, 0], [side * 0.98, y + 0.42, 0], tip];
      builder.tube(greenAt, arm, [0.22, 0.27], { ...FACETED, steps: 5 });
      builder.ball(greenAt({ y: tip[1] }), 0.275, tip, FACETED);
    });
    builder.ball(PALETTE.blossom, [0.15, 0.1, 0.15], [0.1, 3.47, 0], { sides: 5, glow: 0.4 });
  });
}

const PADS = [
  { x: 0, y: 0.35, lean: 0 },
  { x: -0.36, y: 0.85, lean: 0.6 },
  { x: 0.3, y: 0.95, lean: -0.4 },
  { x: 0.62, y: 0.35, lean: -0.9 },
];

export function pricklyPear(builder: Builder, position: Point, size = 1, turn = jitter(0.5)) {
  builder.at({ position, rotation: [0, turn, 0], scale: size }, () =>
    PADS.forEach(({ x, y, lean }, index) =>
      builder.at({ position: [x, y, 0], rotation: [0, 0, lean], scale: index ? 0.8 : 1 }, () => {
        builder.ball(vary(PALETTE.cactus, 0.2), [0.33, 0.45, 0.13], ORIGIN, { sides: 8, smooth: false });
        if (index) builder.ball(PALETTE.blossom, 0.1, [0, 0.48, 0], { sides: 5, glow: 0.3 });
      }),
    ),
  );
}

export function tuft(
  builder: Builder,
  position: Point,
  size = 1,
  colour: Colour = pick([PALETTE.sage, PALETTE.straw, PALETTE.sage]),
) {
  builder.at({ position, rotation: [0, anyAngle(), 0], scale: size }, () =>
    times(6, (blade) => {
      const tip: Triple = [Math.sin(blade) * random(0.15, 0.4), random(0.3, 0.6), Math.cos(blade) * random(0.15, 0.4)];
      builder.rod(vary(colour), ORIGIN, tip, [0.06, 0], { sides: 3, open: true, glow: 0.25 });
    }),
  );
}

/** Centred on `position`, with a radius of `size`. */
export function tumbleweed(builder: Builder, position: Point, size = 1) {
  builder.at({ position, scale: size }, () =>
    times(13, () => {
      const rotation: Triple = [anyAngle(), anyAngle(), anyAngle()];
      const twig = { rotation, scale: random(0.6, 1), arc: 4.6, around: 3, sides: 7, glow: 0.3 };
      builder.ring(vary(PALETTE.straw, 0.3), [1, 0.045], ORIGIN, twig);
    }),
  );
}
