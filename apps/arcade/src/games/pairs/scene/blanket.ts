import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Material, Mesh } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { jitter } from '../../../art/mesh/random.ts';

const STRIPES = [
  PALETTE.red,
  PALETTE.red,
  PALETTE.gold,
  PALETTE.ink,
  PALETTE.teal,
  PALETTE.cream,
  PALETTE.teal,
  PALETTE.ink,
  PALETTE.orange,
];

/** A striped blanket from −1 to 1 along x and z, to throw over the cards. */
export function createBlanket(material: Material): Mesh {
  const [stripes, folds, tassels] = [STRIPES.length * 4 + 2, 24, 40];
  const builder = new Builder();
  const onCloth = (across: number, down: number) => {
    const [x, z] = [across * 2 - 1, down * 2 - 1];
    const drape = 1 - Math.max(Math.abs(x), Math.abs(z)) ** 14;
    const ripple = Math.sin(x * 7 + z * 3) + Math.sin(z * 8 - x * 2);
    return [x + Math.sin(z * 5) * 0.012, 0.04 + drape * (0.3 + ripple * 0.06), z + Math.sin(x * 4) * 0.012] as const;
  };
  times(stripes, (stripe) =>
    times(folds, (fold) => {
      const corner = (right: number, down: number) => onCloth((fold + right) / folds, (stripe + down) / stripes);
      builder.quad(STRIPES[stripe % STRIPES.length], [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)]);
    }),
  );
  for (const edge of [0, 1]) {
    times(tassels, (_, along) => {
      const [x, y, z] = onCloth(along, edge);
      builder.plank(PALETTE.cream, [0.018, 0.04, 0.07], [x, y, z * 1.03], { rotation: [0, jitter(0.3), 0] });
    });
  }
  return builder.build({ material });
}
