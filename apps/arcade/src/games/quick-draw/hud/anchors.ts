import { Vector3 } from 'three';
import { projectToPage } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import type { FilmSet } from '../view/film-set.ts';

/** Metres above the ground. */
const HAT_HEIGHT = 3.5;

/** Where a lane is on the page, in CSS pixels. */
export interface Anchor {
  x: number;
  /** The height of a hat. */
  top: number;
  /** The strip of the page that belongs to it. */
  left: number;
  width: number;
}

export function anchorsOf({ camera, framing }: FilmSet, area: Rect): Anchor[] {
  const hats = framing.spots.map(({ position }) =>
    projectToPage(camera, area, new Vector3(0, HAT_HEIGHT, 0).add(position)),
  );
  const edges = [0, ...hats.slice(1).map(({ x }, index) => Math.round((x + hats[index].x) / 2)), area.width];
  return hats.map(({ x, y }, lane) => ({
    x: Math.round(x),
    top: Math.round(y),
    left: edges[lane],
    width: edges[lane + 1] - edges[lane],
  }));
}

/** The CSS variables by which anything is placed in a lane. */
export const anchored = ({ x, top, left, width }: Anchor) =>
  `--x: ${x}px; --y: ${top}px; --from: ${left}px; --width: ${width}px;`;
