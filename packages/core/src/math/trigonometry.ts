// Math.sin, cos and atan2 differ between engines in their last bits. These use only + − × ÷ and sqrt, which do not.
import { wrapAngle } from './angle.ts';

const QUARTER_TURN = Math.PI / 2;

/** The Taylor series of the cosine for an even `last` power, and of sin(x) / x for an odd one. */
function series(angle: number, last: number): number {
  const square = angle * angle;
  let sum = 1;
  for (let power = last; power > 1; power -= 2) sum = 1 - sum * (square / (power * (power - 1)));
  return sum;
}

/** The sine within a quarter turn of 0. Each series starts from its nearer axis, so that the axes are exact. */
function sineSeries(angle: number): number {
  const toPeak = QUARTER_TURN - Math.abs(angle);
  return toPeak < QUARTER_TURN / 2 ? Math.sign(angle) * series(toPeak, 16) : angle * series(angle, 15);
}

/** The sine, with the same bits in every engine. */
export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  return sineSeries(Math.abs(wrapped) > QUARTER_TURN ? Math.sign(wrapped) * Math.PI - wrapped : wrapped);
}

/** The cosine, with the same bits in every engine. */
export function cos(angle: number): number {
  return sineSeries(QUARTER_TURN - Math.abs(wrapAngle(angle)));
}

/** The arctangent of a slope from 0 to 1. Halving the angle twice makes the series short. */
function arctangent(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let power = 21; power > 0; power -= 2) sum = 1 / power - sum * square;
  return 4 * quarter * sum;
}

/** The angle of the vector (x, y), from −π to π, with the same bits in every engine. The zero vector gives 0. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  if (rise === 0 && run === 0) return 0;
  const acute = rise > run ? QUARTER_TURN - arctangent(run / rise) : arctangent(rise / run);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
