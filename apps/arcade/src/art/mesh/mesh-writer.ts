import { PALETTE } from '@sundown/assets/look/palette.ts';
import { BufferAttribute, BufferGeometry, Color, Matrix3, type Matrix4, Vector3 } from 'three';
import { type Colour, toColor } from './colour.ts';
import { welded } from './hull.ts';
import { INK_GLOW } from './materials.ts';
import type { Triple } from '../../stage/placement.ts';
import type { Shape } from './shapes.ts';

/** One colour, or one for each vertex, given in the part's own space at its true size. */
export type Paint = Colour | ((vertex: Vector3, index: number) => Colour);

/** One use of a shape in a mesh. */
export interface Part {
  shape: Shape;
  /** Stretches the shape before it is painted and placed. */
  size: Triple;
  matrix: Matrix4;
  paint: Paint;
  glow: number;
  shade: number;
  bone: number;
}

const OCCLUSION = new Color('#9a7398');

const vertex = new Vector3();
const normal = new Vector3();
const normalMatrix = new Matrix3();

/** Collects parts, then writes them all into buffers of just the right size. */
export class MeshWriter {
  private readonly solids: Part[] = [];
  private readonly hulls: (Part & { inflate: number })[] = [];

  /** With an `outline`, adds an inflated inside-out copy in ink, of which only the rim shows. */
  add(part: Part, outline: number): void {
    this.solids.push(part);
    if (!outline) return;
    const ink = { paint: PALETTE.ink, glow: INK_GLOW, shade: 0 };
    this.hulls.push({ ...part, ...ink, shape: welded(part.shape), inflate: outline });
  }

  /** The outline's triangles come last, from index `userData.outlineStart`, so that a pass can leave them out. */
  write(skinned: boolean): BufferGeometry {
    const parts: (Part & { inflate?: number })[] = [...this.solids, ...this.hulls];
    const vertexCount = parts.reduce((sum, { shape }) => sum + shape.positions.length / 3, 0);
    const buffers: Buffers = {
      position: new Float32Array(vertexCount * 3),
      normal: new Float32Array(vertexCount * 3),
      color: new Float32Array(vertexCount * 3),
      glow: new Float32Array(vertexCount),
    };
    const indices = new (vertexCount > 0xffff ? Uint32Array : Uint16Array)(countIndices(parts));
    const bones = new Uint8Array(skinned ? vertexCount * 4 : 0);
    const weights = new Uint8Array(bones.length);

    let firstVertex = 0;
    let nextIndex = 0;
    for (const part of parts) {
      const { shape, inflate = 0 } = part;
      const end = firstVertex + shape.positions.length / 3;
      writeSurface(buffers, firstVertex, part, inflate);
      writeColours(buffers, firstVertex, part);
      // A mirror turns faces inside out, and so does an outline.
      const reversed = part.matrix.determinant() < 0 !== inflate > 0;
      const last = shape.indices.length - 1;
      for (let index = 0; index <= last; index++) {
        indices[nextIndex++] = firstVertex + shape.indices[reversed ? last - index : index];
      }
      for (let index = firstVertex; skinned && index < end; index++) {
        bones[index * 4] = part.bone;
        weights[index * 4] = 255;
      }
      firstVertex = end;
    }

    const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
    for (const [name, values] of Object.entries(buffers)) {
      geometry.setAttribute(name, new BufferAttribute(values, name === 'glow' ? 1 : 3));
    }
    if (skinned) {
      geometry.setAttribute('skinIndex', new BufferAttribute(bones, 4));
      geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4, true));
    }
    geometry.userData.outlineStart = countIndices(this.solids);
    return geometry;
  }
}

type Buffers = Record<'position' | 'normal' | 'color' | 'glow', Float32Array>;

const countIndices = (parts: Part[]) => parts.reduce((sum, { shape }) => sum + shape.indices.length, 0);

/** Not `toArray`, which sees every kind of array and is several times slower for it. */
function store({ x, y, z }: Vector3, values: Float32Array, at: number): void {
  values[at] = x;
  values[at + 1] = y;
  values[at + 2] = z;
}

function writeSurface(buffers: Buffers, firstVertex: number, { shape, size, matrix }: Part, inflate: number): void {
  const { positions, normals } = shape;
  const [width, height, depth] = size;
  normalMatrix.getNormalMatrix(matrix);
  for (let from = 0, to = firstVertex * 3; from < positions.length; from += 3, to += 3) {
    // A hull's normals ignore the stretch: that would thin the outline at the ends of a long part.
    if (inflate) normal.set(normals[from], normals[from + 1], normals[from + 2]);
    else normal.set(normals[from] / width, normals[from + 1] / height, normals[from + 2] / depth);
    store(normal.applyNormalMatrix(normalMatrix), buffers.normal, to);
    vertex.set(positions[from] * width, positions[from + 1] * height, positions[from + 2] * depth);
    store(vertex.applyMatrix4(matrix).addScaledVector(normal, inflate), buffers.position, to);
  }
}

function writeColours(buffers: Buffers, firstVertex: number, { shape, size, paint, glow, shade }: Part): void {
  const { positions } = shape;
  let top = -Infinity;
  let foot = Infinity;
  for (let index = 1; index < positions.length; index += 3) {
    top = Math.max(top, positions[index]);
    foot = Math.min(foot, positions[index]);
  }
  const shadePerUnit = top - foot > 0.001 ? shade / (top - foot) : 0;
  let colour = toColor(typeof paint === 'function' ? PALETTE.ink : paint);
  for (let from = 0, to = firstVertex * 3; from < positions.length; from += 3, to += 3) {
    if (typeof paint === 'function') {
      vertex.set(positions[from] * size[0], positions[from + 1] * size[1], positions[from + 2] * size[2]);
      colour = toColor(paint(vertex, from / 3));
    }
    const dark = (top - positions[from + 1]) * shadePerUnit;
    buffers.color[to] = colour.r * (1 - dark * (1 - OCCLUSION.r));
    buffers.color[to + 1] = colour.g * (1 - dark * (1 - OCCLUSION.g));
    buffers.color[to + 2] = colour.b * (1 - dark * (1 - OCCLUSION.b));
  }
  buffers.glow.fill(glow, firstVertex, firstVertex + positions.length / 3);
}
