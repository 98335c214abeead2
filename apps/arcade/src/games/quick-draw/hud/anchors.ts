import type { PerspectiveCamera } from 'three';
import { projectToPage } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { pointAt, type Framing } from '../view/scene/framing.ts';

/** Metres above the ground. */
const HEIGHT = { hat: 3.5, dial: 1.25 };

/** Where a lane is on the page, in CSS pixels. */
export interface Anchor {
  x: number;
  /** The heights of a hat and of the safe's dial. */
  top: number;
  dial: number;
  /** The strip of the page that belongs to it. */
  left: number;
  width: number;
}

export function anchorsOf(camera: PerspectiveCamera, framing: Framing, area: Rect): Anchor[] {
  const project = (height: number, z: number) =>
    framing.spots.map((spot) => projectToPage(camera, area, pointAt(spot, 0, height, z)));
  const [hats, dials] = [project(HEIGHT.hat, 0), project(HEIGHT.dial, 1.1)];
  // Upright, the figures overlap, and equal strips are easier on a thumb.
  const edgeBefore = (lane: number) =>
    area.width < area.height ? (area.width * lane) / hats.length : (hats[lane - 1].x + hats[lane].x) / 2;
  const edges = [...hats.map((_, lane) => (lane > 0 ? Math.round(edgeBefore(lane)) : 0)), area.width];
  return hats.map(({ x, y }, lane) => ({
    x: Math.round(x),
    top: Math.round(y),
    dial: Math.round(dials[lane].y),
    left: edges[lane],
    width: edges[lane + 1] - edges[lane],
  }));
}

/** The CSS variables by which anything is placed in a lane. */
export const anchored = ({ x, top, dial, left, width }: Anchor) =>
  `--x: ${x}px; --y: ${top}px; --dial: ${dial}px; --from: ${left}px; --width: ${width}px;`;
