export type Point2 = readonly [x: number, y: number];

/** Calls `make` with each index, and with how far along it is, from 0 to 1. */
export function times<T>(count: number, make: (index: number, along: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index, count > 1 ? index / (count - 1) : 0));
  return made;
}

/** Calls `make` for the side at −1, then for the side at +1. */
export function mirror<T>(make: (side: number, index: number) => T): [T, T] {
  return [make(-1, 0), make(1, 1)];
}

/** Rises from 0 to 1 and falls back as `along` goes from 0 to 1. */
export const arch = (along: number) => 4 * along * (1 - along);

/** Reads `'0,0 1,0.5'` as points, as SVG does: an outline stays on one line. */
export function points(list: string): Point2[] {
  return list.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    if (!Number.isFinite(x + y)) throw new Error(`"${pair}" is not a point such as "1,0.5".`);
    return [x, y];
  });
}

/** The outline itself for side +1, and its mirror image for side −1. */
export function flipped(outline: readonly Point2[], side: number): Point2[] {
  return outline.map(([x, y]) => [x * side, y]);
}

/** A star with its first tip pointing up. */
export function starPoints(tips: number, outer: number, inner: number): Point2[] {
  return times(tips * 2, (index) => {
    const angle = (index * Math.PI) / tips;
    const radius = index % 2 ? inner : outer;
    return [Math.sin(angle) * radius, Math.cos(angle) * radius];
  });
}

export function roundedRectangle(width: number, height: number, radius: number, steps = 6): Point2[] {
  return points('1,1 -1,1 -1,-1 1,-1').flatMap(([x, y], corner) =>
    times(steps, (_, along): Point2 => {
      const angle = ((corner + along) * Math.PI) / 2;
      return [
        x * (width / 2 - radius) + Math.cos(angle) * radius,
        y * (height / 2 - radius) + Math.sin(angle) * radius,
      ];
    }),
  );
}
