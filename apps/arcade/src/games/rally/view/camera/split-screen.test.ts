import { expect, it } from 'vitest';
import { splitScreen } from './split-screen.ts';

it.each([
  [
    1004,
    604,
    [
      [0, 0, 500, 604],
      [504, 0, 500, 604],
    ],
  ],
  [
    1004,
    604,
    [
      [0, 0, 500, 300],
      [504, 0, 500, 300],
      [0, 304, 500, 300],
    ],
  ],
  [
    404,
    908,
    [
      [0, 0, 404, 452],
      [0, 456, 404, 452],
    ],
  ],
  [
    404,
    804,
    [
      [0, 0, 200, 400],
      [204, 0, 200, 400],
      [0, 404, 200, 400],
      [204, 404, 200, 400],
    ],
  ],
])('a screen of %i by %i is split into halves or quarters, with gutters of 4', (width, height, expected) => {
  const area = { x: 0, y: 0, width, height };
  const parts = splitScreen({ area, clear: area }, expected.length).map((layout) => layout.area);
  expect(parts.map((part) => [part.x, part.y, part.width, part.height])).toEqual(expected);
});
