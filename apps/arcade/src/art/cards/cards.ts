import { PALETTE } from '@sundown/assets/look/palette.ts';
import {
  type BufferGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
} from 'three';
import { type CardFace, createCardAtlas } from './card-atlas.ts';
import { CARD_BACKS, type CardBack } from './card-backs.ts';
import { mix, toColor } from '../mesh/colour.ts';
import { roundedRectangle, times } from '../mesh/patterns.ts';
import { type Placement, toMatrix } from '../../stage/placement.ts';
import { toOutline } from '../mesh/shapes.ts';

/** Metres. Unturned, a card stands upright with its face to +z. */
export const CARD = { width: 1.5, height: 1.72, thickness: 0.17, cornerRadius: 0.17 };

export interface Cards {
  /** One draw call for them all, and one for their shadows. `setColorAt` tints a card. */
  mesh: InstancedMesh;
  /** `face` is an index into the list of faces. */
  setFace(card: number, face: number): void;
  place(card: number, placement: Placement): void;
}

const BEVEL = 0.03;
const matrix = new Matrix4();

/** `glow` is how much the print lights itself, which keeps it readable in shadow. */
export function createCards(
  faces: readonly CardFace[],
  count: number,
  glow = 0.17,
  back: CardBack = CARD_BACKS.sundown,
): Cards {
  const { map, columns, rows } = createCardAtlas(faces, back);
  const cells = new InstancedBufferAttribute(new Float32Array(count * 2), 2);
  const material = new MeshLambertMaterial({
    map,
    vertexColors: true,
    emissiveMap: map,
    emissive: PALETTE.white,
    emissiveIntensity: glow,
  });
  material.onBeforeCompile = (shader) => {
    const pickFace = '#include <uv_vertex>\n vMapUv += cell * front; vEmissiveMapUv = vMapUv;';
    shader.vertexShader = `attribute vec2 cell; attribute float front;
      ${shader.vertexShader.replace('#include <uv_vertex>', pickFace)}`;
  };
  const mesh = new InstancedMesh(cardGeometry(columns, rows).setAttribute('cell', cells), material, count);
  Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });
  mesh.setColorAt(0, toColor(PALETTE.white));

  return {
    mesh,
    setFace(card, face) {
      if (!faces[face]) throw new RangeError(`There is no card face ${face}: the deck has ${faces.length}.`);
      const cell = face + 1;
      cells.setXY(card, (cell % columns) / columns, Math.floor(cell / columns) / rows).needsUpdate = true;
    },
    place(card, placement) {
      mesh.setMatrixAt(card, toMatrix(placement.position, placement, matrix));
      mesh.instanceMatrix.needsUpdate = true;
    },
  };
}

/** Both sides map to the atlas's first cell, the back. The shader moves those marked `front` on to their face. */
function cardGeometry(columns: number, rows: number): BufferGeometry {
  const outline = toOutline(roundedRectangle(CARD.width - 2 * BEVEL, CARD.height - 2 * BEVEL, CARD.cornerRadius));
  const edge = { bevelSize: BEVEL, bevelThickness: BEVEL, bevelSegments: 2 };
  const geometry = new ExtrudeGeometry(outline, { depth: CARD.thickness - 2 * BEVEL, ...edge }).center();
  const { position, normal, uv } = geometry.attributes;
  const facings = times(position.count, (index) => normal.getZ(index));
  facings.forEach((facing, index) => {
    const across = (position.getX(index) / CARD.width) * Math.sign(facing) + 0.5;
    const up = position.getY(index) / CARD.height + 0.5;
    // The edge takes the plain cream of the cell's corner.
    if (Math.abs(facing) < 0.99) uv.setXY(index, 0.02 / columns, 0.02 / rows);
    else uv.setXY(index, across / columns, up / rows);
  });
  const colours = facings.flatMap((facing) => mix(PALETTE.woodPale, PALETTE.white, Math.abs(facing)).toArray());
  const fronts = facings.map((facing) => Number(facing >= 0.99));
  geometry.setAttribute('front', new Float32BufferAttribute(fronts, 1));
  return geometry.setAttribute('color', new Float32BufferAttribute(colours, 3));
}
