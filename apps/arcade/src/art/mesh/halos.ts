import { AdditiveBlending, InstancedMesh, Matrix4, PlaneGeometry, ShaderMaterial } from 'three';
import { type Colour, toColor } from './colour.ts';
import { keep } from '../../stage/dispose.ts';
import { type Point, toMatrix } from '../../stage/placement.ts';

export interface Halo {
  position: Point;
  /** Metres across. 0 hides it. */
  size: number;
  colour?: Colour;
}

export interface Halos {
  mesh: InstancedMesh;
  /** Moves, resizes or recolours one of those first given. */
  set(index: number, halo: Halo): void;
}

/** A halo is drawn a quarter of its size nearer than it is. Moved along z by this share of its size, it stays behind its subject. */
export const HALO_BEHIND = -0.33;

const LAMPLIGHT = '#ff9a3c';

const vertexShader = /* glsl */ `
  varying vec2 offset;
  varying vec3 tint;
  void main() {
    float size = instanceMatrix[0].x;
    vec3 centre = (modelViewMatrix * instanceMatrix[3]).xyz;
    offset = position.xy * 2.;
    tint = instanceColor;
    // Drawn a little nearer than its lamp, so that the wall behind doesn't cut it.
    gl_Position = projectionMatrix * vec4(centre + (position - normalize(centre) * .25) * size, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 offset;
  varying vec3 tint;
  void main() {
    gl_FragColor = vec4(tint, pow(max(1. - length(offset), 0.), 2.4));
    #include <colorspace_fragment>
  }`;

const blend = { blending: AdditiveBlending, transparent: true, depthWrite: false };
const [material, throughWalls] = [true, false].map((depthTest) =>
  keep(new ShaderMaterial({ vertexShader, fragmentShader, ...blend, depthTest })),
);

const matrix = new Matrix4();

/** Stands in for bloom: soft additive discs that face any camera, all in one draw call. */
export function createHalos(list: readonly Halo[], { depthTest = true } = {}): Halos {
  const mesh = new InstancedMesh(new PlaneGeometry(), depthTest ? material : throughWalls, list.length);
  Object.assign(mesh, { frustumCulled: false, renderOrder: 10, visible: list.length > 0 });
  mesh.setColorAt(0, toColor(LAMPLIGHT));

  function set(index: number, { position, size, colour = LAMPLIGHT }: Halo): void {
    mesh.setMatrixAt(index, toMatrix(position, { scale: size }, matrix));
    mesh.setColorAt(index, toColor(colour));
    mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
  }
  list.forEach((halo, index) => set(index, halo));
  return { mesh, set };
}
