import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { points } from '../mesh/patterns.ts';

/** Each digit is one stroke on a grid 4 wide and 6 high. */
const STROKES = [
  '1,0 0,1 0,5 1,6 3,6 4,5 4,1 3,0 1,0',
  '0.8,4.8 2.2,6 2.2,0',
  '0,5 1,6 3,6 4,5 4,3.8 0,0 4,0',
  '0,6 4,6 1.8,3.6 3,3.6 4,2.6 4,1 3,0 1,0 0,1',
  '3,0 3,6 0,1.8 4.2,1.8',
  '4,6 0.3,6 0.3,3.6 3,3.6 4,2.6 4,1 3,0 0,0',
  '3.4,6 1.5,6 0,4.4 0,1 1,0 3,0 4,1 4,2.6 3,3.6 0,3.4',
  '0,6 4,6 1.5,0',
  '1,3.2 0,4 0,5.2 1,6 3,6 4,5.2 4,4 3,3.2 1,3.2 0,2.2 0,1 1,0 3,0 4,1 4,2.2 3,3.2',
  '0.6,0 2.5,0 4,1.6 4,5 3,6 1,6 0,5 0,3.4 1,2.4 4,2.6',
].map(points);

const PEN = 1.3;
const ADVANCE = 6;

/** A race number that faces +z. It is geometry rather than a sign, so it costs no draw call. */
export function numerals(builder: Builder, number: number, height: number) {
  if (!Number.isInteger(number) || number < 0 || number > 99) {
    throw new RangeError(`A kart's number is a whole number from 0 to 99, not ${number}.`);
  }
  const digits = String(number).split('').map(Number);
  const unit = height / 6;
  builder.at({ scale: [digits.length > 1 ? unit * 0.8 : unit, unit, 1] }, () =>
    digits.forEach((digit, place) => {
      const left = (place - (digits.length - 1) / 2) * ADVANCE - 2;
      STROKES[digit].slice(1).forEach(([toX, toY], index) => {
        const [fromX, fromY] = STROKES[digit][index];
        const half = Math.hypot(toX - fromX, toY - fromY) / 2 + PEN * 0.3;
        const position = [left + (fromX + toX) / 2, (fromY + toY) / 2 - 3, 0] as const;
        const corners = points('-1,-1 1,-1 1,1 -1,1').map(([x, y]) => [x * half, (y * PEN) / 2, 0] as const);
        builder.at({ position, rotation: [0, 0, Math.atan2(toY - fromY, toX - fromX)] }, () =>
          builder.quad(PALETTE.ink, corners, { inked: false, glow: 1 }),
        );
      });
    }),
  );
}
