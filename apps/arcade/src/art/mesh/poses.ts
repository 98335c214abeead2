// The matrix of every bone and copy that a batch draws, in one texture, and the materials that read it.
import {
  DataTexture,
  FloatType,
  type InstancedMesh,
  type Material,
  MeshDepthMaterial,
  RGBAFormat,
  type SkinnedMesh,
} from 'three';
import { keep } from '../../stage/dispose.ts';
import { sundownMaterial } from './materials.ts';

/** Texels, of which a matrix takes four. There is room for every pool of the fullest race at once. */
const [WIDTH, ROWS] = [2048, 8];
const FLOATS_A_ROW = 4 * WIDTH;

/** A matrix's last row is always 0 0 0 1. Its three zeros hold the tint minus white, so an untouched matrix is untinted. */
const poses = new Float32Array(ROWS * FLOATS_A_ROW);
const texture = Object.assign(new DataTexture(poses, WIDTH, ROWS, RGBAFormat, FloatType), { needsUpdate: true });

// These names make three's own shaders treat every vertex as a tinted instance's.
const DECLARE = /* glsl */ `
  #define USE_INSTANCING
  #define USE_INSTANCING_COLOR
  attribute vec4 skinIndex;
  uniform highp sampler2D poses;
  uniform mat4 place;
  uniform int firstPose;
  uniform bool shines, facesCamera;
  vec4 column(int at) { return texelFetch(poses, ivec2(at % ${WIDTH}, at / ${WIDTH}), 0); }
`;

const POSE = /* glsl */ `void main() {
  mat4 instanceMatrix = mat4(1.);
  vec3 instanceColor = vec3(1.);
  if (firstPose >= 0) {
    int at = 4 * (firstPose + gl_InstanceID + int(skinIndex.x));
    mat4 pose = mat4(column(at), column(at + 1), column(at + 2), column(at + 3));
    instanceColor += vec3(pose[0].w, pose[1].w, pose[2].w);
    instanceMatrix = mat4(facesCamera ? transpose(mat3(viewMatrix)) * mat3(pose) : mat3(pose));
    instanceMatrix[3] = pose[3];
    instanceMatrix = place * instanceMatrix;
  }`;

function posed(material: Material, ending = ''): Material {
  const compile = material.onBeforeCompile.bind(material);
  material.onBeforeCompile = (shader, renderer) => {
    compile(shader, renderer);
    shader.uniforms.poses = { value: texture };
    shader.vertexShader = DECLARE + shader.vertexShader.replace('void main() {', POSE).replace(/}\s*$/, `${ending}}`);
  };
  return keep(material);
}

export const posedMaterial = posed(sundownMaterial(), 'if (shines) { vGlow = 1.; vFogDepth = 0.; }');
export const posedDepthMaterial = posed(new MeshDepthMaterial());

/** Gives how many poses it wrote. */
export function writeBones({ skeleton }: SkinnedMesh, first: number): number {
  poses.set(skeleton.boneMatrices!, 16 * first);
  return skeleton.bones.length;
}

/** Gives how many poses it wrote. */
export function writeCopies({ instanceMatrix, instanceColor, count }: InstancedMesh, first: number): number {
  poses.set(instanceMatrix.array.subarray(0, 16 * count), 16 * first);
  const tints = instanceColor!.array;
  for (let copy = 0; copy < count; copy++) {
    const at = 16 * (first + copy);
    for (let channel = 0; channel < 3; channel++) poses[at + 4 * channel + 3] = tints[3 * copy + channel] - 1;
  }
  return count;
}

export function uploadPoses(count: number): void {
  texture.clearUpdateRanges();
  const end = 16 * count;
  // three can't upload a range that spans two rows.
  for (let row = 0; row < end; row += FLOATS_A_ROW) texture.addUpdateRange(row, Math.min(FLOATS_A_ROW, end - row));
  texture.needsUpdate = count > 0;
}
