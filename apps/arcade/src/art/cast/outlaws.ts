import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { HATS } from './hats.ts';
import { flipped, mirror, type Point2, points, times } from '../mesh/patterns.ts';
import { ORIGIN, type Triple } from '../../stage/placement.ts';
import { bandanna, type CastMember, DETAIL, fringe, moustache, neckerchief, nose } from './member.ts';

const PURPLE = '#6a3f9c';

export const slim: CastMember = {
  torso: [0.7, 1.12, 0.52],
  legLength: 1.12,
  limbRadius: 0.115,
  headScale: [0.86, 1.08, 0.92],
  skin: '#f0c4a0',
  hair: PALETTE.ink,
  shirt: PALETTE.cream,
  vest: PURPLE,
  sleeves: PURPLE,
  trousers: '#54467a',
  hat: HATS.stovepipe,
  mouth: [0, -0.3, 0.41],
  face(builder) {
    builder.rod('#e8a080', [0, 0, 0.38], [0, -0.1, 0.72], [0.1, 0.03], { smooth: true, sides: 8 }); // nose
    builder.rod(PALETTE.ink, [0, -0.36, 0.36], [0, -0.66, 0.44], [0.1, 0]); // goatee
    moustache(builder, PALETTE.ink, points('0,-0.15 0.26,-0.24 0.56,-0.17 0.6,0.02'), [0.05, 0.085, 0.045, 0.01]);
  },
  outfit(builder, torso) {
    neckerchief(builder, torso, PALETTE.teal);
    const coatTail = points('0.12,0.2 0.36,0.3 0.72,-0.72 0.2,-0.55');
    mirror((side) => builder.extrude(PURPLE, flipped(coatTail, side), 0.16, [0, 0, -0.3], { bevel: 0.03 }));
  },
};

const GINGER = '#ff9433';
const POLKA_DOTS = points('-0.24,-0.22 0,-0.18 0.24,-0.22 -0.11,-0.35 0.11,-0.35 0,-0.5');

function pigtail(builder: Builder, side: number) {
  times(4, (knot) => {
    const y = -0.05 - knot * 0.15 + knot * knot * 0.025;
    builder.ball(GINGER, 0.16 - knot * 0.015, [side * (0.52 + knot * 0.13), y, -0.1], { sides: 7 });
  });
  builder.ball(PALETTE.teal, 0.08, [side, -0.26, -0.1], { sides: 6 }); // ribbon
  builder.rod(GINGER, [side * 1.02, -0.26, -0.1], [side * 1.26, -0.14, -0.1], [0.11, 0]); // tip
}

export const ruby: CastMember = {
  torso: [0.8, 0.85, 0.58],
  legLength: 0.85,
  limbRadius: 0.13,
  skin: PALETTE.skin,
  hair: GINGER,
  shirt: PALETTE.cream,
  vest: '#12807f',
  sleeves: PALETTE.teal,
  trousers: '#4558a8',
  hat: HATS.rancher,
  face(builder) {
    bandanna(builder, PALETTE.red);
    for (const [x, y] of builder.coarse ? [] : POLKA_DOTS) {
      builder.ball(PALETTE.cream, [0.035, 0.035, 0.02], [x, y, y > -0.25 ? 0.465 : 0.5], { ...DETAIL, sides: 5 });
    }
    fringe(builder, GINGER);
    mirror((side) => pigtail(builder, side));
  },
};

function bandolier(builder: Builder, [, height, depth]: Triple) {
  builder.at({ position: [0, height * 0.56, 0], rotation: [0, 0, 0.62] }, () => {
    builder.soft(PALETTE.woodDark, [1.72, 0.26, depth + 0.08], ORIGIN, { radius: 0.12 });
    times(6, (_, along) =>
      builder.cylinder(PALETTE.steel, [0.03, 0.055, 0.3], [(along - 0.5) * 1.05, 0, depth / 2 + 0.06], DETAIL),
    );
  });
}

export const bull: CastMember = {
  torso: [1.5, 1.3, 1.1],
  legLength: 0.62,
  limbRadius: 0.2,
  headScale: [1.08, 1, 1],
  neck: 0.2,
  skin: PALETTE.skinTan,
  hair: '#7a4030',
  shirt: '#f5b83d',
  sleeves: '#f5b83d',
  trousers: PALETTE.blue,
  hat: HATS.derby,
  mouth: [0, -0.4, 0.51],
  face(builder) {
    builder.soft('#5e2f2a', [1.04, 0.62, 0.7], [0, -0.42, 0.16], { radius: 0.3 }); // beard
    nose(builder, '#e0705a', 0.13);
    builder.ball('#d8404a', [0.2, 0.08, 0.06], [0, -0.32, 0.49], { ...DETAIL, sides: 8, glow: 0.4 }); // mouth
    // Two teeth, one of gold.
    mirror((side) =>
      builder.plank(side > 0 ? PALETTE.gold : PALETTE.white, [0.1, 0.09, 0.04], [side * 0.06, -0.285, 0.55], {
        ...DETAIL,
        glow: 0.6,
      }),
    );
  },
  outfit: bandolier,
};

const RAVEN = '#3a2244';
const MAGENTA = '#d6336c';
const PONCHO_STRIPES = [PALETTE.gold, MAGENTA, PALETTE.cream, PALETTE.teal, MAGENTA, MAGENTA];

function poncho(builder: Builder, [, height]: Triple) {
  // Rings from the hem up to the neck, with a point hanging in front and behind.
  const level = (stripe: number): Point2 => [
    0.92 - stripe * 0.075 - (stripe > 5 ? 0.22 : 0),
    height - 0.56 + stripe * 0.105,
  ];
  PONCHO_STRIPES.forEach((colour, stripe) =>
    builder.lathe(colour, [level(stripe), level(stripe + 1)], ORIGIN, {
      sides: 8,
      scale: [0.92, 1, 0.62],
      shade: 0.1,
      glow: 0.15,
    }),
  );
  const tip = points('-0.42,0 0,-0.36 0.42,0');
  mirror((end) => builder.extrude(MAGENTA, tip, 0.04, [0, height - 0.55, end * 0.44 - 0.02]));
}

export const dolores: CastMember = {
  torso: [0.76, 0.92, 0.56],
  legLength: 0.92,
  limbRadius: 0.125,
  headScale: [0.96, 1, 0.96],
  skin: '#dc9a68',
  hair: RAVEN,
  shirt: PALETTE.cream,
  sleeves: MAGENTA,
  trousers: '#4a3560',
  hat: HATS.sombrero,
  mouth: [0, -0.27, 0.41],
  lips: '#c4203c',
  face(builder) {
    nose(builder, '#cc8458', 0.06);
    builder.ball(RAVEN, [0.52, 0.16, 0.44], [0, 0.38, 0.02]); // fringe
    builder.soft(RAVEN, [1.12, 0.9, 0.46], [0, -0.24, -0.26], { radius: 0.22 }); // long hair
    builder.ball(PALETTE.red, 0.14, [0.52, 0.24, 0.2], { sides: 6, smooth: false, glow: 0.3 }); // rose
    // Earrings.
    mirror((side) =>
      builder.ring(PALETTE.gold, [0.11, 0.028], [side * 0.55, -0.22, 0.12], { sides: 8, around: 4, glow: 0.4 }),
    );
  },
  outfit: poncho,
};

const WHISKERS = '#f7f0ea';
const DENIM = '#5b7fb8';
const BEARD: Triple[] = [
  [0, -0.4, 0.26],
  [0, -0.78, 0.4],
  [0.08, -1.12, 0.56],
];

function pickaxe(builder: Builder) {
  const head = points('-0.52,1.02 0,1.2 0.52,1.02').map(([x, y]): Triple => [x, y, 0]);
  builder.rod(PALETTE.woodPale, [0, -0.6, 0], [0, 1.3, 0], 0.055);
  builder.tube(PALETTE.steel, head, [0.01, 0.11, 0.01], { sides: 4, steps: 6, smooth: false });
}

export const gus: CastMember = {
  torso: [0.98, 0.8, 0.72],
  legLength: 0.62,
  limbRadius: 0.125,
  neck: 0.06,
  skin: '#f2b088',
  hair: WHISKERS,
  shirt: '#d9503f',
  sleeves: '#d9503f',
  trousers: DENIM,
  hat: HATS.slouch,
  mouth: [0, -0.36, 0.52],
  face(builder) {
    const fluffy = { shade: 0.25, glow: 0.3 };
    builder.soft(WHISKERS, [1.06, 0.56, 0.66], [0, -0.38, 0.18], { ...fluffy, radius: 0.27 });
    builder.tube(WHISKERS, BEARD, [0.36, 0.28, 0.01], { ...fluffy, steps: 5 });
    moustache(builder, WHISKERS, points('0,-0.14 0.3,-0.16 0.62,-0.36'), [0.1, 0.14, 0.02]);
    builder.ball('#ec7f6e', [0.15, 0.13, 0.14], [0, -0.06, 0.5], { ...DETAIL, sides: 8 }); // nose
    // Tufts over the ears.
    mirror((side) => builder.rod(WHISKERS, [side * 0.42, 0.14, -0.08], [side * 0.78, 0.02, -0.08], [0.17, 0], fluffy));
  },
  outfit(builder, [width, height, depth]) {
    builder.soft(DENIM, [width + 0.04, height * 0.55, depth + 0.04], [0, height * 0.28, 0]); // overalls
    mirror((side) => builder.soft(DENIM, [0.14, height * 0.7, depth + 0.05], [side * 0.3, height * 0.68, 0], DETAIL));
    builder.at({ position: [0, height * 0.6, -depth / 2 - 0.14], rotation: [0, 0, -0.85] }, pickaxe);
  },
};
