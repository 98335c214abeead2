import { Color, MeshLambertMaterial, type MeshLambertMaterialParameters } from 'three';
import { keep } from '../../stage/dispose.ts';

/** A `glow` beyond fully self-lit marks the vertices of an outline. */
export const INK_GLOW = 2;

/** What our shading needs beyond three's lights and fog. A scene's sunlight sets these just before it is drawn. */
export const atmosphereUniforms = { sunTint: { value: new Color() }, hazeHigh: { value: new Color() } };

interface Look extends MeshLambertMaterialParameters {
  /** Strength of the warm edge that lifts an actor off the backdrop. */
  rim?: number;
  /** Light thrown back on whatever faces the camera, so that faces stay readable in shade. */
  bounce?: number;
  /** Adds the lights up in the usual way, for scenes without a sun. */
  indoor?: boolean;
}

const VERTEX = /* glsl */ `
  #include <fog_vertex>
  vGlow = min(glow, 1.);
  vHeight = (mvPosition.xyz * mat3(viewMatrix)).y + cameraPosition.y;
  // An outline is pushed away from the camera, so that only silhouettes are inked, never eyes or buttons.
  if (glow > 1.5) gl_Position = projectionMatrix * vec4(mvPosition.xyz + normalize(mvPosition.xyz) * .14, 1.);`;

const LIGHT = /* glsl */ `
  #if NUM_DIR_LIGHTS > 0
    float fullSun = max(diffuseColor.r, .001) * directionalLights[0].color.r * RECIPROCAL_PI;
    float lit = smoothstep(0., .42, reflectedLight.directDiffuse.r / fullSun);
    vec3 shaded = reflectedLight.indirectDiffuse + vec3(.016, .006, .04);
    shaded += diffuseColor.rgb * vec3(1., .8, .5) * max(normal.z, 0.) * bounce;
    vec3 sunlit = diffuseColor.rgb * sunTint + .55 * reflectedLight.directDiffuse;
    outgoingLight = mix(outgoingLight, mix(shaded, sunlit, lit), outdoor);
  #endif
  float edge = smoothstep(.55, .9, 1. - abs(dot(normal, normalize(vViewPosition))));
  outgoingLight += vec3(1., .5, .18) * edge * smoothstep(-.2, .6, normal.x + normal.y * .5) * rim;
  outgoingLight = mix(outgoingLight, diffuseColor.rgb, vGlow);
  #include <opaque_fragment>`;

const HAZE = /* glsl */ `
  #ifdef USE_FOG
    vec3 haze = mix(fogColor, hazeHigh, smoothstep(-3., 30., vHeight));
    gl_FragColor.rgb = mix(gl_FragColor.rgb, haze, 1. - exp(-max(vFogDepth - fogNear, 0.) / fogFar));
  #endif`;

/**
 * Lambert with the arcade's look: sunlight replaces the violet fill instead of adding to it, a warm rim, a glow for
 * each vertex, and haze in two tones. Every setting is a uniform, so no change of light compiles a shader.
 */
export function sundownMaterial({
  rim = 0,
  bounce = 0,
  indoor = false,
  ...parameters
}: Look = {}): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, userData: { rim, bounce }, ...parameters });
  material.onBeforeCompile = (shader) => {
    const look = { rim: { value: rim }, bounce: { value: bounce }, outdoor: { value: indoor ? 0 : 1 } };
    Object.assign(shader.uniforms, atmosphereUniforms, look);
    shader.vertexShader = `attribute float glow; varying float vGlow, vHeight;
      ${shader.vertexShader.replace('#include <fog_vertex>', VERTEX)}`;
    shader.fragmentShader = `uniform float rim, bounce, outdoor; uniform vec3 sunTint, hazeHigh; varying float vGlow, vHeight;
      ${shader.fragmentShader.replace('#include <opaque_fragment>', LIGHT).replace('#include <fog_fragment>', HAZE)}`;
  };
  return material;
}

export const worldMaterial = keep(sundownMaterial());

/** For anything alive or steerable: brighter shade and a warm rim. */
export const createActorMaterial = () => sundownMaterial({ rim: 0.35, bounce: 0.3 });
export const actorMaterial = keep(createActorMaterial());
