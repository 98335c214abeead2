import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Color, Mesh, type Object3D } from 'three';
import { mix } from '../../art/mesh/colour.ts';

const SHADE = '#b8a4d8';

/** Darkens all of a mesh that does not glow, so that the stage and the players stand out from it. */
export function nightfall<Part extends Object3D>(part: Part): Part {
  if (!(part instanceof Mesh) || !part.geometry.hasAttribute('glow')) return part;
  const { color, glow } = part.geometry.attributes;
  const colour = new Color();
  for (let vertex = 0; vertex < color.count; vertex++) {
    const { r, g, b } = colour
      .fromBufferAttribute(color, vertex)
      .multiply(mix(SHADE, PALETTE.white, glow.getX(vertex)));
    color.setXYZ(vertex, r, g, b);
  }
  return part;
}
