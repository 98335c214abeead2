import { Float32BufferAttribute, type Matrix4, Mesh, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { canvasTexture } from './canvas-texture.ts';
import { sundownMaterial } from './materials.ts';

export interface Sign {
  text: string;
  width: number;
  height: number;
  colour: string;
  matrix: Matrix4;
}

/** Pixels of the atlas for each sign. */
const CELL = { width: 512, height: 128 };
const COLUMNS = 2;
const GLOW = 0.6;

/** All the lettering in one atlas and one draw call. */
export function createSigns(signs: readonly Sign[]): Mesh {
  const rows = Math.ceil(signs.length / COLUMNS);
  const cellOf = (index: number) => [index % COLUMNS, Math.floor(index / COLUMNS)];

  const letter = (context: CanvasRenderingContext2D) =>
    signs.forEach(({ text, width, height, colour }, index) => {
      const [column, row] = cellOf(index);
      const room = (CELL.height * width) / height;
      context.setTransform(CELL.width / room, 0, 0, 1, (column + 0.5) * CELL.width, (row + 0.5) * CELL.height);
      context.textAlign = 'center';
      context.fillStyle = '#2b163355';
      context.fillText(text, 3, 46, room * 0.94);
      context.fillStyle = colour;
      context.fillText(text, 0, 41, room * 0.94);
    });

  const quads = signs.map(({ width, height, matrix }, index) => {
    const [column, row] = cellOf(index);
    const quad = new PlaneGeometry(width, height).applyMatrix4(matrix);
    const { uv } = quad.attributes;
    for (let corner = 0; corner < 4; corner++) {
      uv.setXY(corner, (column + uv.getX(corner)) / COLUMNS, 1 - (row + 1 - uv.getY(corner)) / rows);
    }
    return quad.setAttribute('glow', new Float32BufferAttribute([GLOW, GLOW, GLOW, GLOW], 1));
  });

  const lettering = { font: '112px "Sundown Poster", serif', text: signs.map(({ text }) => text).join('') };
  const map = canvasTexture(COLUMNS * CELL.width, rows * CELL.height, letter, lettering);
  const material = sundownMaterial({ map, vertexColors: false, transparent: true, depthWrite: false });
  return Object.assign(new Mesh(mergeGeometries(quads), material), { receiveShadow: true });
}
