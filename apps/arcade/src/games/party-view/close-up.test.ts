import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createCamera, fitLens, projectToPage } from '../../stage/lens.ts';
import { createCloseUp } from './close-up.ts';

const area = { x: 0, y: 0, width: 1600, height: 900 };
const spanOf = (seat) => [0, 3].map((y) => new Vector3(8 * seat - 8, y, 0));

/** Where a seat's feet and hat are on the page, two seconds after a game with these places. */
function seenAfter(places, seat) {
  const camera = createCamera([0, 1.5, 20], [0, 1.5, 0]);
  fitLens(camera, area, area, { vertical: 30, horizontal: 50 });
  createCloseUp(spanOf)(camera, area, area, { rows: places.map((place) => ({ place })) }, 2000);
  return spanOf(seat).map((point) => projectToPage(camera, area, point));
}

test.each([0, 1, 2])('winner %i comes to fill half the height, and stays in the picture', (seat) => {
  const [feet, hat] = seenAfter([2, 2, 2].with(seat, 1), seat);
  expect(feet.y - hat.y).toBeCloseTo(450);
  expect([feet.visible, hat.visible]).toEqual([true, true]);
});

test('a shared win keeps everyone in the picture', () => {
  expect([0, 1, 2].map((seat) => seenAfter([1, 3, 1], seat)[0].visible)).toEqual([true, true, true]);
});
