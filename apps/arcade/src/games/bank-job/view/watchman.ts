import { PALETTE } from '@sundown/assets/look/palette.ts';
import { type CastMember, DETAIL, moustache, nose } from '../../../art/cast/member.ts';
import { mirror, points, times } from '../../../art/mesh/patterns.ts';

const NAVY = '#3550a8';
const SNOW = '#f4eef8';

/** The bank's guard: a barrel of a man in a kepi, who is none of the seats' characters. */
export const WATCHMAN: CastMember = {
  torso: [1.3, 1, 0.95],
  legLength: 0.6,
  limbRadius: 0.16,
  headScale: [1.1, 1, 1],
  neck: 0.08,
  skin: PALETTE.skin,
  hair: SNOW,
  shirt: NAVY,
  sleeves: NAVY,
  trousers: '#2c3570',
  hat: { crown: 'flat', colour: NAVY, band: PALETTE.gold, height: 0.46, brim: 0.58, curl: -0.08, trim: 'buckle' },
  unarmed: true,
  face(builder) {
    nose(builder, '#ee7468', 0.13);
    moustache(builder, SNOW, points('0,-0.2 0.3,-0.28 0.66,-0.1'), [0.09, 0.14, 0.02]);
  },
  outfit(builder, [width, height, depth]) {
    const brass = { ...DETAIL, glow: 0.5 };
    builder.cylinder(PALETTE.woodDark, [0.5, 0.48, 0.18], [0, 0.24, 0], {
      ...DETAIL,
      sides: 12,
      scale: [width * 1.04, 1, depth * 1.06],
    }); // belt
    times(2, (row) =>
      mirror((side) => builder.ball(PALETTE.gold, 0.06, [side * 0.2, 0.48 + row * 0.22, depth / 2], brass)),
    );
    mirror((side) => builder.plank(PALETTE.gold, [0.34, 0.08, 0.36], [side * width * 0.44, height, 0], brass)); // epaulettes
  },
};
