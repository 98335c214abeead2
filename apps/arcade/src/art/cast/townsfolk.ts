import { PALETTE } from '@sundown/assets/look/palette.ts';
import { HATS } from './hats.ts';
import { mirror, points, starPoints } from '../mesh/patterns.ts';
import { ORIGIN } from '../../stage/placement.ts';
import {
  bowTie,
  type CastMember,
  DETAIL,
  fringe,
  moustache,
  neckerchief,
  nose,
  rosyCheeks,
  spectacles,
} from './member.ts';

const CHESTNUT = '#8a4a2c';

export const sheriff: CastMember = {
  torso: [0.92, 0.88, 0.64],
  legLength: 0.78,
  limbRadius: 0.14,
  skin: PALETTE.skin,
  hair: CHESTNUT,
  shirt: PALETTE.cream,
  vest: '#a85a32',
  sleeves: '#4f7fd6',
  trousers: '#4558a8',
  hat: HATS.stetson,
  mouth: [0, -0.3, 0.4],
  lips: '#8a2f35',
  face(builder) {
    nose(builder, '#f0957a', 0.1);
    moustache(builder, CHESTNUT, points('0,-0.15 0.24,-0.19 0.48,-0.04'), [0.06, 0.09, 0.01]);
  },
  outfit(builder, torso) {
    const [, height, depth] = torso;
    neckerchief(builder, torso, PALETTE.red);
    builder.extrude(PALETTE.gold, starPoints(5, 0.14, 0.07), 0.03, [0.29, height * 0.56, depth / 2 + 0.05], {
      ...DETAIL,
      glow: 0.6,
    });
  },
};

const GREY = '#b8b0c8';
const BOTTLE_GREEN = '#3f9468';

export const doc: CastMember = {
  torso: [0.84, 0.98, 0.62],
  legLength: 0.86,
  limbRadius: 0.125,
  headScale: [0.96, 1.04, 0.96],
  skin: '#b9784e',
  hair: GREY,
  shirt: PALETTE.white,
  vest: BOTTLE_GREEN,
  sleeves: BOTTLE_GREEN,
  trousers: '#5c5470',
  hat: HATS.bowler,
  mouth: [0, -0.31, 0.4],
  lips: '#5e2430',
  face(builder) {
    nose(builder, '#a86640', 0.085);
    spectacles(builder);
    moustache(builder, GREY, points('0,-0.18 0.12,-0.19 0.26,-0.24'), [0.05, 0.06, 0.02]);
    // Side whiskers.
    mirror((side) =>
      builder.ball(GREY, [0.17, 0.26, 0.2], [side * 0.47, -0.2, 0.2], { sides: 7, rotation: [0, 0, side * 0.35] }),
    );
  },
  outfit(builder, torso) {
    bowTie(builder, torso, PALETTE.red);
    const watchChain = { ...DETAIL, arc: Math.PI, rotation: [0, 0, Math.PI], around: 3, glow: 0.5 } as const;
    builder.ring(PALETTE.gold, [0.13, 0.022], [0.22, 0.48, torso[2] / 2 + 0.04], watchChain);
  },
};

export const baker: CastMember = {
  torso: [1.2, 1, 0.92],
  legLength: 0.58,
  limbRadius: 0.15,
  headScale: [1.06, 0.98, 1],
  neck: 0.08,
  skin: PALETTE.skin,
  hair: '#c9803c',
  shirt: '#9fd4f0',
  sleeves: '#9fd4f0',
  trousers: '#8c7aa8',
  hat: HATS.toque,
  mouth: [0, -0.28, 0.41],
  unarmed: true,
  lips: '#8a2f35',
  face(builder) {
    nose(builder, '#f0957a', 0.11);
    rosyCheeks(builder);
  },
  outfit(builder, torso) {
    const [width, height, depth] = torso;
    const linen = { glow: 0.35, shade: 0.2 };
    neckerchief(builder, torso, PALETTE.blossom);
    // Apron.
    builder.soft(PALETTE.white, [width * 0.72, height * 1.05, 0.34], [0, height * 0.3, depth / 2 - 0.12], linen);
    builder.soft(PALETTE.white, [width + 0.04, 0.14, depth + 0.04], [0, height * 0.36, 0], linen); // its strings
    // A loaf.
    builder.at({ position: [0.05, height * 0.34, depth / 2 + 0.12], rotation: [0, 0, -0.7] }, () => {
      builder.ball('#e09a48', [0.14, 0.52, 0.13], ORIGIN, { sides: 8, glow: 0.2 });
      for (const y of [-0.18, 0.02, 0.22])
        builder.plank(PALETTE.cream, [0.16, 0.04, 0.06], [0, y, 0.1], { ...DETAIL, rotation: [0, 0, 0.5] });
    });
  },
};

const AUBURN = '#9c5236';
const PINK = '#f59ab5';
const CLOTH = { sides: 12, smooth: true, scale: [1, 1, 0.88], glow: 0.2 } as const;

export const schoolmarm: CastMember = {
  torso: [0.68, 0.82, 0.52],
  legLength: 0.98,
  limbRadius: 0.11,
  headScale: [0.94, 0.98, 0.94],
  skin: '#fac8a4',
  hair: AUBURN,
  shirt: PALETTE.white,
  sleeves: PINK,
  trousers: PALETTE.cream,
  hat: HATS.boater,
  mouth: [0, -0.27, 0.41],
  unarmed: true,
  lips: '#c4405c',
  face(builder) {
    nose(builder, '#f0a888', 0.06);
    rosyCheeks(builder);
    fringe(builder, AUBURN);
    mirror((side) => builder.ball(AUBURN, 0.24, [side * 0.56, 0.02, -0.14], { sides: 8 })); // buns
  },
  outfit(builder, torso) {
    bowTie(builder, torso, PALETTE.teal);
    builder.cylinder(PALETTE.teal, [0.37, 0.39, 0.14], [0, 0.28, 0], { ...CLOTH, scale: [1, 1, 0.8] }); // sash
  },
  skirt(builder) {
    builder.lathe(PINK, points('0,-0.66 0.8,-0.66 0.7,-0.25 0.5,0.1 0.3,0.3'), ORIGIN, CLOTH);
    builder.cylinder(PALETTE.white, [0.8, 0.86, 0.14], [0, -0.68, 0], CLOTH); // hem
  },
};
