import {
  DataTexture,
  FloatType,
  InstancedMesh,
  type Material,
  MeshBasicMaterial,
  MeshDepthMaterial,
  RGBAFormat,
  type SkinnedMesh,
} from 'three';
import { keep } from '../../stage/dispose.ts';
import { Batch, type SetUniform } from './batch.ts';
import { createActorMaterial } from './materials.ts';

/** Copies of a model, or a detached rig that is placed by its parent. Either is opaque, and made by a `Builder`. */
export type Mover = InstancedMesh | SkinnedMesh;

/** Texels, of which a matrix takes four. The fullest race has room to spare. */
const [WIDTH, ROWS] = [2048, 4];
const FLOATS_A_ROW = 4 * WIDTH;

/** The matrix of every bone and copy in the picture. Its last row, which is always 0 0 0 1, holds its tint less white. */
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
  int at = 4 * (firstPose + gl_InstanceID + int(skinIndex.x));
  mat4 pose = mat4(column(at), column(at + 1), column(at + 2), column(at + 3));
  vec3 instanceColor = 1. + vec3(pose[0].w, pose[1].w, pose[2].w);
  mat4 instanceMatrix = mat4(facesCamera ? transpose(mat3(viewMatrix)) * mat3(pose) : mat3(pose));
  instanceMatrix[3] = pose[3];
  instanceMatrix = place * instanceMatrix;`;

function posed<M extends Material>(material: M, ending = ''): M {
  const compile = material.onBeforeCompile.bind(material);
  material.onBeforeCompile = (shader, renderer) => {
    compile(shader, renderer);
    shader.uniforms.poses = { value: texture };
    shader.vertexShader = DECLARE + shader.vertexShader.replace('void main() {', POSE).replace(/}\s*$/, `${ending}}`);
  };
  return keep(material);
}

const material = posed(createActorMaterial(), 'if (shines) { vGlow = 1.; vFogDepth = 0.; }');
const depthMaterial = posed(new MeshDepthMaterial());

/** A batch of things that move. All their poses go to the GPU in one upload, and one shader draws them as their own would. */
export class MovingBatch extends Batch<Mover> {
  /** For each member, where its poses begin, or −1 if it is hidden. */
  private readonly firstPoses = this.members.map(() => -1);

  constructor(members: readonly Mover[]) {
    super(members, material, ['skinIndex']);
    this.customDepthMaterial = depthMaterial;
  }

  /** Call it last before each picture. */
  prepare() {
    let end = 0;
    this.members.forEach((member, index) => {
      const holder = member instanceof InstancedMesh ? member : member.parent!;
      const isShown = member.visible && holder.visible;
      this.firstPoses[index] = isShown ? end / 16 : -1;
      if (!isShown) return;
      holder.updateMatrix();
      member.matrixWorld.copy(holder.matrix);
      end = member instanceof InstancedMesh ? writeCopies(member, end) : writeBones(member, end);
    });
    texture.clearUpdateRanges();
    for (let row = 0; row < end; row += FLOATS_A_ROW) texture.addUpdateRange(row, Math.min(FLOATS_A_ROW, end - row));
    texture.needsUpdate = end > 0;
  }

  protected override ready(index: number, setUniform: SetUniform) {
    if (this.firstPoses[index] < 0) return false;
    const member = this.members[index];
    const { rim = 0, facesCamera = false } = (member.material as Material).userData;
    setUniform('firstPose', this.firstPoses[index]);
    setUniform('place', member.matrixWorld);
    setUniform('receiveShadow', member.receiveShadow);
    setUniform('shines', member.material instanceof MeshBasicMaterial);
    setUniform('facesCamera', facesCamera);
    setUniform('rim', rim);
    return true;
  }
}

function writeBones({ skeleton }: SkinnedMesh, start: number): number {
  poses.set(skeleton.boneMatrices!, start);
  return start + 16 * skeleton.bones.length;
}

function writeCopies({ instanceMatrix, instanceColor, count }: InstancedMesh, start: number): number {
  poses.set(instanceMatrix.array.subarray(0, 16 * count), start);
  const tints = instanceColor!.array;
  for (let copy = 0; copy < count; copy++) {
    for (let channel = 0; channel < 3; channel++) poses[start + 16 * copy + 4 * channel + 3] = tints[3 * copy + channel] - 1;
  }
  return start + 16 * count;
}
