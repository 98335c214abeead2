import { DirectionalLight, Fog, HemisphereLight, Matrix4, Quaternion, type Scene, Vector3 } from 'three';
import { type Atmosphere, ATMOSPHERES } from './atmospheres.ts';
import { toColor } from '../mesh/colour.ts';
import { atmosphereUniforms } from '../mesh/materials.ts';
import { ORIGIN, type Point, toVector } from '../../stage/placement.ts';

interface SunlightOptions {
  /** Towards the key light. Light from the side, about 23° high; the disc in the sky is placed apart from it. */
  direction: Point;
  atmosphere?: Atmosphere;
  /** Shadows fall within `reach` metres of `focus`. Keep it tight round the action. */
  focus?: Point;
  reach?: number;
  /** Metres: where haze begins, and how much further it takes to cover 63%. */
  haze?: readonly [start: number, scale: number];
}

export interface Sunlight {
  /** Moves the shadowed area. With two viewports, call it in each one's `prepare`. */
  follow(focus: Point): void;
  setAtmosphere(atmosphere: Atmosphere): void;
  /**
   * For a scene that barely moves: call it in `prepare`, and the lowest quality keeps the shadows as last drawn, which
   * costs nothing. They are drawn again whenever `arrangement` changes.
   */
  holdShadows(arrangement: string | number): void;
  /** Call it in `prepare`, and that picture has no shadows whatever the quality. */
  dropShadows(): void;
}

const SHADOW_MAP_SIZE = 2048;
/** Metres from the focus to the light. */
const DISTANCE = 120;
const FILL_INTENSITY = 2.3;

/** Adds one shadow-casting key light, the fill and the haze. It takes over the scene's `onBeforeRender`. */
export function addSunlight(scene: Scene, options: SunlightOptions): Sunlight {
  const { reach = 30, haze = [28, 260] } = options;
  let { atmosphere = ATMOSPHERES.sunset } = options;
  const direction = toVector(options.direction).normalize();
  // The lower the sun, the flatter the ground looks from there.
  const rise = reach * Math.max(0.5, direction.y + 0.1);

  const sun = new DirectionalLight(undefined, Math.PI);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
  Object.assign(sun.shadow, { bias: -0.0004, normalBias: reach / 450, radius: 2 });
  Object.assign(sun.shadow.camera, {
    left: -reach,
    right: reach,
    top: rise,
    bottom: -rise,
    near: 10,
    far: 2 * DISTANCE,
  });
  const fill = new HemisphereLight(undefined, undefined, FILL_INTENSITY);
  const fog = new Fog(0, ...haze);
  scene.add(sun, sun.target, fill).fog = fog;
  scene.onBeforeRender = () => {
    atmosphereUniforms.sunTint.value.copy(toColor(atmosphere.sunTint));
    atmosphereUniforms.hazeHigh.value.copyLinearToSRGB(toColor(atmosphere.haze[1]));
  };

  const toWorld = new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(direction, new Vector3(), sun.up));
  const toLight = toWorld.clone().invert();
  const snap = (value: number, extent: number) => {
    const texel = (2 * extent) / SHADOW_MAP_SIZE;
    return Math.round(value / texel) * texel;
  };

  let heldFor: string | number | undefined;
  const sunlight: Sunlight = {
    holdShadows(arrangement) {
      sun.shadow.intensity = 1;
      sun.shadow.needsUpdate ||= arrangement !== heldFor;
      heldFor = arrangement;
    },
    dropShadows() {
      Object.assign(sun.shadow, { intensity: 0, autoUpdate: !sun.shadow.map });
    },
    follow(focus) {
      // Moving by whole texels keeps the edges of shadows from crawling.
      const target = toVector(focus, sun.target.position).applyQuaternion(toLight);
      target.set(snap(target.x, reach), snap(target.y, rise), target.z).applyQuaternion(toWorld);
      sun.position.copy(target).addScaledVector(direction, DISTANCE);
    },
    setAtmosphere(next) {
      atmosphere = next;
      sun.color.set(next.sun);
      fill.color.set(next.fill[0]);
      fill.groundColor.set(next.fill[1]);
      fog.color.set(next.haze[0]);
    },
  };
  sunlight.follow(options.focus ?? ORIGIN);
  sunlight.setAtmosphere(atmosphere);
  return sunlight;
}
