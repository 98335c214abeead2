import { PALETTE } from '@sundown/assets/look/palette.ts';
import { IcosahedronGeometry, OctahedronGeometry } from 'three';
import type { Builder } from '../mesh/builder.ts';
import { mix } from '../mesh/colour.ts';
import { points, starPoints } from '../mesh/patterns.ts';
import { ORIGIN } from '../../stage/placement.ts';

export interface ParticleKind {
  /** One particle of radius 1, in pale colours that its own colour then tints. */
  draw(builder: Builder): void;
  colours: readonly string[];
  /** Whether the scene's light and haze touch it. Otherwise it shines, even at night. */
  lit?: boolean;
  /** The usual radius in metres, and life in milliseconds. */
  size: number;
  life: number;
  /** Metres a second squared, downwards. */
  gravity: number;
  /** How fast the air takes its speed, per second. */
  drag: number;
  /** Radians a second. */
  spin: number;
  /** It turns about the upright, turns every way, points along its flight, or faces the camera. */
  facing: 'upright' | 'tumbling' | 'flight' | 'camera';
  /** The shares of its life spent growing at the start and shrinking at the end. */
  grow: number;
  shrink: number;
}

const FLAT = { shade: 0 };

export const PARTICLE_KINDS = {
  dust: {
    draw(builder) {
      const puff = new IcosahedronGeometry(1, 1);
      builder.add(puff, ({ y }) => mix('#f0c4c0', PALETTE.white, y * 0.5 + 0.6), ORIGIN, {
        ...FLAT,
        glow: 0.6,
        scale: [1, 0.88, 1],
      });
    },
    lit: true,
    colours: ['#ffe2bd', '#fcd9b0', '#ffe9cc'],
    size: 0.3,
    life: 650,
    gravity: -1.2,
    drag: 3,
    spin: 1,
    facing: 'upright',
    grow: 0.3,
    shrink: 0.6,
  },
  sparks: {
    draw: (builder) =>
      builder.add(new OctahedronGeometry(), PALETTE.white, ORIGIN, { ...FLAT, scale: [0.16, 0.16, 1] }),
    colours: ['#fffbe0', '#ffe36a', PALETTE.gold],
    size: 0.2,
    life: 320,
    gravity: 9,
    drag: 1.5,
    spin: 0,
    facing: 'flight',
    grow: 0.05,
    shrink: 0.6,
  },
  stars: {
    draw(builder) {
      builder.extrude(PALETTE.ink, starPoints(5, 1.28, 0.68), 0.01, [0, 0, -0.1], FLAT);
      builder.extrude(PALETTE.white, starPoints(5, 1, 0.5), 0.01, ORIGIN, FLAT);
    },
    colours: [PALETTE.gold, '#ffe36a'],
    size: 0.17,
    life: 800,
    gravity: 3,
    drag: 2.5,
    spin: 5,
    facing: 'camera',
    grow: 0.12,
    shrink: 0.35,
  },
  sparkles: {
    draw: (builder) => builder.extrude(PALETTE.white, starPoints(4, 1, 0.28), 0.01, ORIGIN, FLAT),
    colours: [PALETTE.flash, '#ffe58a'],
    size: 0.2,
    life: 650,
    gravity: 0,
    drag: 3,
    spin: 1.5,
    facing: 'camera',
    grow: 0.25,
    shrink: 0.6,
  },
  confetti: {
    draw(builder) {
      const corners = points('-1,-0.6 1,-0.6 1,0.6 -1,0.6').map(([x, y]) => [x, y, 0] as const);
      builder.quad(PALETTE.white, corners).quad('#d8c8dc', corners.toReversed());
    },
    colours: [PALETTE.red, PALETTE.gold, PALETTE.teal, PALETTE.cream, PALETTE.violet, PALETTE.blossom],
    size: 0.11,
    life: 2800,
    gravity: 4.5,
    drag: 2,
    spin: 9,
    facing: 'tumbling',
    grow: 0.02,
    shrink: 0.15,
  },
} satisfies Record<string, ParticleKind>;
