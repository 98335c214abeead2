import {
  BufferAttribute,
  type BufferGeometry,
  type Camera,
  Frustum,
  InstancedBufferGeometry,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  SkinnedMesh,
  type WebGLRenderer,
} from 'three';
import { posedDepthMaterial, posedMaterial, uploadPoses, writeBones, writeCopies } from './poses.ts';

/** The corner of three's renderer that has no types. */
interface MaterialState {
  currentProgram: { getUniforms(): { setValue(gl: unknown, name: string, value: unknown): void } };
}

/** A member, where its triangles are in the joined index, and where its poses begin if it has any. */
interface Entry {
  mesh: Mesh;
  start: number;
  corners: number;
  firstPose: number;
  look: { rim: number; bounce: number; facesCamera: boolean; shines: boolean };
}

const ATTRIBUTES = { position: 3, normal: 3, color: 3, glow: 1 };

const frustum = new Frustum();
const lens = new Matrix4();

/**
 * Draws many meshes as one object. three spends far longer on getting ready for a draw call than on making it, so here it
 * gets ready once, and each member is then one bare call.
 *
 * A member is opaque and made by a `Builder`. It is a mesh that never moves, a set of instances, or a detached rig, which
 * goes where its parent is. Keep members out of the scene or under a hidden group, or three draws them too. Their own
 * `visible`, `layers`, `frustumCulled` and shadow flags still count, as does their parent's `visible`. Their
 * `onBeforeRender` and `onBeforeShadow` may set a draw range.
 */
export class Batch extends Mesh<BufferGeometry, Material> {
  private readonly entries: Entry[];
  private shown: Entry[] = [];

  constructor(members: readonly Mesh[]) {
    super(join(members.map(({ geometry }) => geometry)), posedMaterial);
    this.customDepthMaterial = posedDepthMaterial;
    this.castShadow = true;
    this.frustumCulled = this.matrixAutoUpdate = false;
    let end = 0;
    this.entries = members.map((mesh) => {
      const { rim = 0, bounce = 0, facesCamera = false } = (mesh.material as Material).userData;
      const look = { rim, bounce, facesCamera, shines: mesh.material instanceof MeshBasicMaterial };
      const [start, corners] = [end, mesh.geometry.index!.count];
      end += corners;
      return { mesh, start, corners, firstPose: -1, look };
    });
  }

  /** Call it last before each picture. */
  prepare(camera: Camera) {
    this.shown = this.entries.filter(
      ({ mesh }) => mesh.visible && mesh.parent!.visible && mesh.layers.test(camera.layers),
    );
    let poses = 0;
    for (const entry of this.shown) {
      const { mesh } = entry;
      const isRig = mesh instanceof SkinnedMesh;
      if (!isRig && !(mesh instanceof InstancedMesh)) continue;
      const { position, quaternion, scale } = isRig ? mesh.parent! : mesh;
      mesh.matrixWorld.compose(position, quaternion, scale);
      entry.firstPose = poses;
      poses += isRig ? writeBones(mesh, poses) : writeCopies(mesh, poses);
    }
    uploadPoses(poses);
  }

  override onAfterRender(...hook: Parameters<Mesh['onAfterRender']>) {
    const [renderer, , camera] = hook;
    for (const { mesh } of this.shown) mesh.onBeforeRender(...hook);
    draw(this.shown, renderer, posedMaterial, camera);
  }

  override onAfterShadow(...hook: Parameters<Mesh['onAfterShadow']>) {
    const [renderer, , , shadowCamera] = hook;
    const casters = this.shown.filter(({ mesh }) => mesh.castShadow);
    for (const { mesh } of casters) mesh.onBeforeShadow(...hook);
    draw(casters, renderer, posedDepthMaterial, shadowCamera);
  }
}

function draw(entries: readonly Entry[], renderer: WebGLRenderer, material: Material, camera: Camera) {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const uniforms = (renderer.properties.get(material) as MaterialState).currentProgram.getUniforms();
  frustum.setFromProjectionMatrix(lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
  for (const { mesh, start, corners, firstPose, look } of entries) {
    if (mesh.frustumCulled && !frustum.intersectsObject(mesh)) continue;
    uniforms.setValue(gl, 'firstPose', firstPose);
    uniforms.setValue(gl, 'place', mesh.matrixWorld);
    uniforms.setValue(gl, 'facesCamera', look.facesCamera);
    uniforms.setValue(gl, 'shines', look.shines);
    uniforms.setValue(gl, 'rim', look.rim);
    uniforms.setValue(gl, 'bounce', look.bounce);
    uniforms.setValue(gl, 'receiveShadow', mesh.receiveShadow);
    const range = mesh.geometry.drawRange;
    const count = Math.min(range.count, corners - range.start);
    const offset = (start + range.start) * Uint32Array.BYTES_PER_ELEMENT;
    gl.drawElementsInstanced(gl.TRIANGLES, count, gl.UNSIGNED_INT, offset, mesh.count);
    renderer.info.update(count, gl.TRIANGLES, mesh.count);
  }
}

/** All the parts in one geometry. It has no instances, so three binds its buffers and leaves the drawing to `draw`. */
function join(parts: readonly BufferGeometry[]): BufferGeometry {
  const vertices = parts.reduce((sum, { attributes }) => sum + attributes.position.count, 0);
  const indices = new Uint32Array(parts.reduce((sum, { index }) => sum + index!.count, 0));
  const joined = Object.assign(new InstancedBufferGeometry(), { instanceCount: 0 });
  joined.setIndex(new BufferAttribute(indices, 1));
  joined.setAttribute('skinIndex', new BufferAttribute(new Uint8Array(4 * vertices), 4));
  for (const [name, size] of Object.entries(ATTRIBUTES)) {
    joined.setAttribute(name, new BufferAttribute(new Float32Array(size * vertices), size));
  }
  let [vertex, corner] = [0, 0];
  for (const { index, attributes } of parts) {
    for (const [name, { array, itemSize }] of Object.entries(joined.attributes)) {
      if (name in attributes) array.set(attributes[name].array, itemSize * vertex);
    }
    const own = index!.array;
    for (let at = 0; at < own.length; at++) indices[corner++] = vertex + own[at];
    vertex += attributes.position.count;
  }
  return joined;
}
