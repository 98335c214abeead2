import {
  AdditiveBlending,
  CircleGeometry,
  Color,
  ConeGeometry,
  DoubleSide,
  Matrix4,
  ShaderMaterial,
  type Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { createInstances } from '../../art/mesh/instances.ts';
import { MOST_SEATS } from '../../games/contract.ts';

/** Metres: how high the lamps hang, and the radius of a pool of light. */
const HEIGHT = 15;
const RADIUS = 1.7;
const LIGHT = new Color('#ffd890');

const vertexShader = /* glsl */ `
  varying vec3 tint, facing;
  varying float rise;
  void main() {
    tint = instanceColor;
    facing = normal;
    rise = position.y;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
  }`;

// Only the beam's far side is drawn, so that it does not veil whoever stands in it. The pool faces up, and is even.
const fragmentShader = /* glsl */ `
  varying vec3 tint, facing;
  varying float rise;
  void main() {
    float beam = smoothstep(0., .7, -facing.z) * mix(.3, .45, smoothstep(.1, .5, rise));
    gl_FragColor = vec4(tint, facing.y > .99 ? .3 : beam);
    #include <colorspace_fragment>
  }`;

/** Beams from above and the pools that they throw, all in one draw call. Aim them afresh in each frame. */
export function createSpotlights() {
  const beam = new ConeGeometry(1, 1, 20, 1, true).translate(0, 0.5, 0);
  const pool = new CircleGeometry(1, 20).rotateX(-Math.PI / 2);
  const blend = {
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  };
  const material = new ShaderMaterial({ vertexShader, fragmentShader, ...blend });
  const { mesh, clear, add } = createInstances(mergeGeometries([beam, pool]), material, MOST_SEATS);
  const [matrix, tint] = [new Matrix4(), new Color()];
  return {
    mesh,
    clear,
    /** From a lamp that hangs at `fromX`. `strength` runs from 0 to 1. */
    aim({ x, y, z }: Vector3, fromX: number, strength: number, size = 1) {
      const radius = RADIUS * size;
      // Sheared and not turned, so that the pool stays flat on the ground.
      matrix.set(radius, fromX - x, 0, x, 0, HEIGHT, 0, y + 0.04, 0, 0, radius, z, 0, 0, 0, 1);
      add(matrix, tint.copy(LIGHT).multiplyScalar(strength * strength));
    },
  };
}

export type Spotlights = ReturnType<typeof createSpotlights>;
