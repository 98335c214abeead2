import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type Atmosphere, ATMOSPHERES } from './atmospheres.ts';
import { toColor } from '../mesh/colour.ts';
import { times } from '../mesh/patterns.ts';
import { type Point, toVector } from '../../stage/placement.ts';

/** Radians to the right of −z, radians above the horizon, and half its width in radians. */
export type Cloud = readonly [azimuth: number, elevation: number, width: number];

interface SkyOptions {
  /** Towards the sun or moon. Place it for the picture: the key light needn't come from there. */
  disc: Point;
  /** Its radius in radians. */
  discSize?: number;
  /** The sine of the angle at which the gradient ends: about the top of the picture. */
  height?: number;
  clouds?: readonly Cloud[];
  atmosphere?: Atmosphere;
}

export interface Sky {
  setAtmosphere(atmosphere: Atmosphere): void;
  /** Moves the clouds. */
  update(elapsed: number): void;
}

/** Radians a millisecond. */
const CLOUD_SPEED = 2e-6;

/** Evenly spaced round the horizon, at heights that the golden ratio keeps from repeating. */
const ALL_ROUND = times(13, (index): Cloud => [
  (index / 13) * 2 * Math.PI,
  0.1 + ((index * 0.382) % 1) * 0.22,
  0.07 + (index % 3) * 0.03,
]);

/** Each cloud is four half discs: their centres and radii, in cloud widths. */
const LOBES = [
  { x: 0, y: 0, width: 1, height: 0.05 },
  { x: -0.25, y: 0, width: 0.36, height: 0.15 },
  { x: 0.12, y: 0, width: 0.42, height: 0.11 },
  { x: 0.55, y: -0.07, width: 0.7, height: 0.035 },
];

const vertexShader = /* glsl */ `
  attribute float cloud;
  uniform float drift;
  varying vec3 ray;
  varying float vCloud;
  void main() {
    float turn = cloud < 0. ? 0. : drift;
    ray = position;
    ray.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * ray.xz;
    vCloud = cloud;
    // Only the camera's rotation counts, and the depth is the furthest there is.
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * ray, 1.)).xyww;
    gl_Position.z *= .999999;
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 disc, bands[4], clouds[4], discColour, aura;
  uniform float discSize, height, stars;
  varying vec3 ray;
  varying float vCloud;
  float noise(vec2 at) { return fract(sin(dot(at, vec2(12.99, 78.23))) * 43758.5); }
  void main() {
    vec3 direction = normalize(ray);
    float away = distance(direction, disc), up = direction.y / height - .22 * exp(-away * away * 7.);
    vec3 colour = mix(bands[0], bands[1], smoothstep(-.1, .26, up));
    colour = mix(colour, bands[2], smoothstep(.16, .6, up));
    colour = mix(colour, bands[3], smoothstep(.42, 1.1, up));
    if (stars > 0.) {
      vec2 grid = direction.xz / (1. + abs(direction.y)) * 70., cell = floor(grid);
      float star = 1. - smoothstep(.03, .06 + .07 * noise(cell + 3.), distance(fract(grid), .2 + .6 * vec2(noise(cell + 1.), noise(cell + 2.))));
      colour += star * step(.8, noise(cell)) * stars * smoothstep(.1, .6, up);
    }
    colour = mix(colour, aura, .8 * exp(-max(away - discSize, 0.) * 11.));
    vec3 rings = 1. - smoothstep(0., .002, away - discSize * vec3(1., 1.45, 2.1));
    colour = mix(colour + .03 * (rings.y + rings.z), discColour, rings.x);
    if (vCloud > -.5) {
      float high = min(1., direction.y / height);
      colour = mix(mix(clouds[0], clouds[2], high), mix(clouds[1], clouds[3], high), vCloud);
    }
    gl_FragColor = vec4(colour + noise(gl_FragCoord.xy) / 255., 1.);
  }`;

/** Adds the gradient, the disc, stars and flat clouds: one draw call, which surrounds any camera. */
export function addSky(scene: Scene, options: SkyOptions): Sky {
  const { discSize = 0.05, height = 0.38, clouds = ALL_ROUND, atmosphere = ATMOSPHERES.sunset } = options;
  const uniforms = {
    disc: { value: toVector(options.disc).normalize() },
    discSize: { value: discSize },
    height: { value: height },
    drift: { value: 0 },
    stars: { value: 0 },
    bands: { value: [] as Color[] },
    clouds: { value: [] as Color[] },
    discColour: { value: new Color() },
    aura: { value: new Color() },
  };
  const dome = withCloudShade(new SphereGeometry(1, 12, 6), () => -1);
  const mesh = new Mesh(
    mergeGeometries([dome, ...clouds.flatMap(cloudLobes)]),
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: DoubleSide, depthWrite: false }),
  );
  // Drawn last of the opaque objects, so that only the pixels left over are shaded.
  scene.add(Object.assign(mesh, { frustumCulled: false, renderOrder: 100 }));

  const onScreen = (colour: string) => new Color().copyLinearToSRGB(toColor(colour));
  const sky: Sky = {
    setAtmosphere(next) {
      uniforms.bands.value = next.sky.map(onScreen);
      uniforms.clouds.value = [...next.lowCloud, ...next.highCloud].map(onScreen);
      uniforms.discColour.value = onScreen(next.disc);
      uniforms.aura.value = onScreen(next.aura);
      uniforms.stars.value = next.stars;
    },
    update(elapsed) {
      uniforms.drift.value += elapsed * CLOUD_SPEED;
    },
  };
  sky.setAtmosphere(atmosphere);
  return sky;
}

function cloudLobes([azimuth, elevation, size]: Cloud): BufferGeometry[] {
  return LOBES.map(({ x, y, width, height }) =>
    withCloudShade(new CircleGeometry(1, 12, 0, Math.PI), (rise) => Math.min(1, (rise * height) / 0.13))
      .scale(width * size, height * size, 1)
      .translate(x * size, elevation + y * size, -1)
      .rotateY(-azimuth),
  );
}

/** The `cloud` attribute runs from 0 at a cloud's underside to 1 at its top, and is −1 on the dome. */
function withCloudShade(geometry: BufferGeometry, shadeAt: (y: number) => number): BufferGeometry {
  const { position } = geometry.attributes;
  const shades = times(position.count, (index) => shadeAt(position.getY(index)));
  return geometry.setAttribute('cloud', new Float32BufferAttribute(shades, 1));
}
