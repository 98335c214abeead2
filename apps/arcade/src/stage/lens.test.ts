import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCamera, fitLens, projectToPage } from './lens.ts';

const tangent = (degrees) => Math.tan((degrees * Math.PI) / 360);
const lookingDownZ = () => createCamera([0, 0, 10], [0, 0, 0]);

test('the least field of view is centred in the clear part, fits it, and touches one pair of its edges', () => {
  const pixels = fc.integer({ min: 100, max: 2000 });
  const margin = fc.integer({ min: 0, max: 600 });
  const degrees = fc.integer({ min: 10, max: 100 });
  const layouts = fc.record({
    width: pixels,
    height: pixels,
    x: margin,
    y: margin,
    left: margin,
    right: margin,
    top: margin,
    bottom: margin,
  });
  fc.assert(
    fc.property(
      layouts,
      degrees,
      degrees,
      ({ x, y, width, height, left, right, top, bottom }, horizontal, vertical) => {
        const area = { x, y, width: left + width + right, height: top + height + bottom };
        const camera = lookingDownZ();
        fitLens(camera, area, { x: x + left, y: y + top, width, height }, { horizontal, vertical });

        const centre = projectToPage(camera, area, [0, 0, 0]);
        expect(centre.x).toBeCloseTo(x + left + width / 2);
        expect(centre.y).toBeCloseTo(y + top + height / 2);
        const corner = projectToPage(camera, area, [10 * tangent(horizontal), 10 * tangent(vertical), 0]);
        expect(Math.max((corner.x - centre.x) / (width / 2), (centre.y - corner.y) / (height / 2))).toBeCloseTo(1);
        const diagonal = projectToPage(camera, area, [1, 1, 0]);
        expect(diagonal.x - centre.x, 'a square stays square').toBeCloseTo(centre.y - diagonal.y);
      },
    ),
    { seed: 1 },
  );
});

test('a point behind the camera or beside the picture is not visible', () => {
  const area = { x: 0, y: 0, width: 800, height: 800 };
  const camera = lookingDownZ();
  fitLens(camera, area, area, { horizontal: 90, vertical: 90 });
  expect(projectToPage(camera, area, [9.9, 0, 0]).visible).toBe(true);
  expect(projectToPage(camera, area, [10.1, 0, 0]).visible).toBe(false);
  expect(projectToPage(camera, area, [0, 0, 20]).visible).toBe(false);
});

test('a page of no size leaves the projection finite', () => {
  const nothing = { x: 0, y: 0, width: 0, height: 0 };
  const camera = lookingDownZ();
  fitLens(camera, nothing, nothing, { horizontal: 60, vertical: 40 });
  expect(camera.projectionMatrix.elements.every(Number.isFinite)).toBe(true);
});
