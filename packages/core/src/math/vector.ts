export interface Vector3 {
  x: number;
  y: number;
  z: number;
}

export const ORIGIN: Vector3 = { x: 0, y: 0, z: 0 };

/** `from` + `by` × `times`. */
export function moved(from: Vector3, by: Vector3, times: number): Vector3 {
  return { x: from.x + by.x * times, y: from.y + by.y * times, z: from.z + by.z * times };
}

export const between = (from: Vector3, to: Vector3) => moved(to, from, -1);
export const dot = (first: Vector3, second: Vector3) => first.x * second.x + first.y * second.y + first.z * second.z;
export const lengthOf = (vector: Vector3) => Math.sqrt(dot(vector, vector));
/** The zero vector stays zero. */
export const unit = (vector: Vector3) => moved(ORIGIN, vector, 1 / (lengthOf(vector) || 1));

/** The first time at which a moving point is inside a sphere around the origin that grows, or Infinity. */
export function timeOfContact(point: Vector3, velocity: Vector3, radius: number, growth: number): number {
  const outside = dot(point, point) - radius * radius;
  if (outside <= 0) return 0;
  const closing = radius * growth - dot(point, velocity);
  const divisor = closing + Math.sqrt(closing * closing - (dot(velocity, velocity) - growth * growth) * outside);
  return divisor > 0 ? outside / divisor : Infinity;
}
