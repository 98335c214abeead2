import { lerp } from '@sundown/core';
import { Box3, MathUtils, Vector3, type PerspectiveCamera } from 'three';
import { CARD } from '../../../art/cards/cards.ts';
import { degreesAcross, fitLens, projectToPage } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { homeOf, type Grid, type Shape } from './grid.ts';
import { FIGURE, tablePlanFor } from './table-plan.ts';

/** Degrees from straight down, and metres away. Small screens look down more steeply, so that far cards stay large. */
const VIEWPOINT: Record<Shape, { tilt: number; distance: number }> = {
  wide: { tilt: 31, distance: 16 },
  low: { tilt: 19, distance: 30 },
  upright: { tilt: 22, distance: 22 },
};

const SEATED_DISTANCE = 34;
/** Radians. From any higher, their hats would hide their eyes. */
const SEEN_FROM_ABOVE = 0.14;

/** A card's outline on the page: its middle, its size in CSS pixels, and how far it leans, in radians. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
  skew: number;
}

/** A long column needs the steepest view too. A wide row of players needs a longer lens, or those at its ends would lean. */
function viewpointOf({ shape, rows, seats }: Grid) {
  const viewpoint = VIEWPOINT[rows > 6 ? 'low' : shape];
  return seats > 0 ? { ...viewpoint, distance: SEATED_DISTANCE } : viewpoint;
}

/** Radians by which the players lean back, so that the camera sees their faces. */
export function leanOf(grid: Grid): number {
  const { tilt, distance } = viewpointOf(grid);
  const { y, z } = new Vector3().setFromSphericalCoords(distance, MathUtils.degToRad(tilt), 0);
  return Math.atan2(y, z + tablePlanFor(grid).felt.z) - SEEN_FROM_ABOVE;
}

/** The points that must be in the picture, on its right-hand side. */
function outlineOf(grid: Grid, cardsInView: number): Vector3[] {
  const { reach } = grid;
  const corners = [-reach.z, lerp(-reach.z, reach.z, cardsInView)].map((z) => new Vector3(reach.x, 0.1, z));
  if (grid.seats === 0) return corners;
  const { felt, rail, size, seats, pitch } = tablePlanFor(grid);
  const hat = new Vector3(0, FIGURE.height * size, 0).applyAxisAngle(new Vector3(1, 0, 0), -leanOf(grid));
  const { x, z } = seats.at(-1)!;
  return [...corners, hat.add(new Vector3(0, 0.25, -felt.z - rail)), new Vector3(x + pitch / 2, 0.3, z - rail)];
}

/** Points the camera so that the cards and any players just fill `room`. As `cardsInView` falls to 0, it closes in on the players. */
export function frameCards(camera: PerspectiveCamera, grid: Grid, area: Rect, room: Rect, cardsInView = 1) {
  const { tilt, distance } = viewpointOf(grid);
  camera.position.setFromSphericalCoords(distance, MathUtils.degToRad(tilt), 0);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();

  const seen = outlineOf(grid, cardsInView).map((point) =>
    point.applyMatrix4(camera.matrixWorldInverse).divideScalar(-point.z),
  );
  const { min: near, max: far } = new Box3().setFromPoints(seen);
  const [width, height] = [2 * far.x, far.y - near.y];
  // Near cards look larger, so the middle of the table lies above the middle of their picture.
  const shift = ((far.y + near.y) / 2) * Math.min(room.width / width, room.height / height);
  fitLens(
    camera,
    area,
    { ...room, y: room.y + shift },
    { horizontal: degreesAcross(width), vertical: degreesAcross(height) },
  );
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

/** Where each seat's plate lies on the page: its middle, on the rail, and the width that it may take. */
export function plateSpots(camera: PerspectiveCamera, grid: Grid, area: Rect) {
  if (grid.seats === 0) return [];
  const { seats, rail, pitch } = tablePlanFor(grid);
  return seats.map(({ x, z }) => {
    const [middle, edge] = [x, x + pitch / 2].map((along) => projectToPage(camera, area, [along, 0.3, z - 0.7 * rail]));
    return { x: middle.x, y: middle.y, width: 2 * (edge.x - middle.x) };
  });
}

export type PlateSpot = ReturnType<typeof plateSpots>[number];
