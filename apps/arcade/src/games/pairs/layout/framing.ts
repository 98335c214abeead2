import { MathUtils, Vector3, type PerspectiveCamera } from 'three';
import { CARD } from '../../../art/cards/cards.ts';
import { fitLens, projectToPage } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { homeOf, type Grid, type Shape } from './grid.ts';

/** Degrees from straight down, and metres away. Small screens look down more steeply, so that far cards stay large. */
const VIEWPOINT: Record<Shape, { tilt: number; distance: number }> = {
  wide: { tilt: 31, distance: 16 },
  low: { tilt: 19, distance: 30 },
  upright: { tilt: 22, distance: 22 },
};

/** A card's outline on the page: its middle, its size in CSS pixels, and how far it leans, in radians. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
  skew: number;
}

/** Points the camera so that the cards just fill `room`. */
export function frameCards(camera: PerspectiveCamera, { shape, rows, reach }: Grid, area: Rect, room: Rect) {
  // A long column needs the steepest view too.
  const { tilt, distance } = VIEWPOINT[rows > 6 ? 'low' : shape];
  camera.position.setFromSphericalCoords(distance, MathUtils.degToRad(tilt), 0);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();

  const [far, near] = [-reach.z, reach.z].map((z) => {
    const corner = new Vector3(reach.x, 0.1, z).applyMatrix4(camera.matrixWorldInverse);
    return corner.divideScalar(-corner.z);
  });
  const [width, height] = [2 * near.x, far.y - near.y];
  // Near cards look larger, so the middle of the table lies above the middle of their picture.
  const shift = ((far.y + near.y) / 2) * Math.min(room.width / width, room.height / height);
  const angle = (span: number) => MathUtils.radToDeg(2 * Math.atan(span / 2));
  fitLens(camera, area, { ...room, y: room.y + shift }, { horizontal: angle(width), vertical: angle(height) });
}

export function spotOf(camera: PerspectiveCamera, grid: Grid, area: Rect, place: number): Spot {
  const home = homeOf(grid, place);
  const onPage = (across: number, down: number) => {
    const point = new Vector3(home.x + (across * CARD.width) / 2, CARD.thickness, home.z + (down * CARD.height) / 2);
    return projectToPage(camera, area, point.multiplyScalar(grid.scale));
  };
  const [left, right, top, bottom] = [onPage(-1, 0), onPage(1, 0), onPage(0, -1), onPage(0, 1)];
  return {
    x: (top.x + bottom.x) / 2,
    y: (top.y + bottom.y) / 2,
    width: right.x - left.x,
    height: bottom.y - top.y,
    skew: Math.atan2(bottom.x - top.x, bottom.y - top.y),
  };
}
