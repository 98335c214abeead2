import {
  BufferAttribute,
  type BufferGeometry,
  type Camera,
  Frustum,
  InstancedBufferGeometry,
  type Material,
  Matrix4,
  Mesh,
  type WebGLRenderer,
} from 'three';

export type SetUniform = (name: string, value: unknown) => void;

/** The corner of three's renderer that has no types. */
interface MaterialState {
  currentProgram: { getUniforms(): { setValue(gl: unknown, name: string, value: unknown): void } };
}

const frustum = new Frustum();
const lens = new Matrix4();

/**
 * Draws many meshes as one object. three spends far longer on getting ready for a draw call than on making it, so here it
 * gets ready once, and each member is then one bare call. Keep the members out of three's sight. They are shown, culled and
 * shadowed by their usual properties, and their `onBeforeRender` and `onBeforeShadow` may pick a range.
 */
export class Batch<Member extends Mesh = Mesh> extends Mesh<BufferGeometry, Material> {
  readonly members: readonly Member[];
  /** Where each member's triangles begin in the joined index. */
  private readonly starts: number[] = [];

  constructor(members: readonly Member[], material: Material, moreAttributes: string[] = []) {
    // With no instances, three binds everything and draws nothing.
    super(Object.assign(new InstancedBufferGeometry(), { instanceCount: 0 }), material);
    this.members = members;
    this.castShadow = this.receiveShadow = true;
    this.frustumCulled = this.matrixAutoUpdate = false;
    this.join(['position', 'normal', 'color', 'glow', ...moreAttributes]);
  }

  override onAfterRender(...hook: Parameters<Mesh['onAfterRender']>) {
    const [renderer, , camera] = hook;
    this.draw(renderer, this.material, camera, (member) => {
      if (!member.layers.test(camera.layers)) return false;
      member.onBeforeRender(...hook);
      return true;
    });
  }

  override onAfterShadow(...hook: Parameters<Mesh['onAfterShadow']>) {
    const [renderer, , camera, shadowCamera, , depthMaterial] = hook;
    this.draw(renderer, depthMaterial, shadowCamera, (member) => {
      if (!member.castShadow || !member.layers.test(camera.layers)) return false;
      member.onBeforeShadow(...hook);
      return true;
    });
  }

  /** Sets whatever differs from member to member. Gives false to leave this one out. */
  protected ready(_index: number, _setUniform: SetUniform) {
    return true;
  }

  private draw(renderer: WebGLRenderer, material: Material, camera: Camera, enters: (member: Member) => boolean) {
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const uniforms = (renderer.properties.get(material) as MaterialState).currentProgram.getUniforms();
    const setUniform: SetUniform = (name, value) => uniforms.setValue(gl, name, value);
    frustum.setFromProjectionMatrix(lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    this.members.forEach((member, index) => {
      if (!member.visible || !enters(member) || (member.frustumCulled && !frustum.intersectsObject(member))) return;
      const { start, count } = member.geometry.drawRange;
      const corners = Math.min(count, this.starts[index + 1] - this.starts[index] - start);
      if (!this.ready(index, setUniform)) return;
      gl.drawElementsInstanced(gl.TRIANGLES, corners, gl.UNSIGNED_INT, 4 * (this.starts[index] + start), member.count);
      renderer.info.update(corners, gl.TRIANGLES, member.count);
    });
  }

  /** A member that lacks an attribute has zeros for it. */
  private join(names: readonly string[]) {
    const parts = this.members.map(({ geometry }) => geometry);
    const indices = new Uint32Array(parts.reduce((sum, { index }) => sum + index!.count, 0));
    const firstVertices = [0];
    this.starts.push(0);
    parts.forEach(({ index, attributes }, part) => {
      const [{ array }, start, firstVertex] = [index!, this.starts[part], firstVertices[part]];
      for (let corner = 0; corner < array.length; corner++) indices[start + corner] = firstVertex + array[corner];
      this.starts.push(start + array.length);
      firstVertices.push(firstVertex + attributes.position.count);
    });
    this.geometry.setIndex(new BufferAttribute(indices, 1));
    for (const name of names) {
      const { itemSize } = parts.find((part) => part.hasAttribute(name))!.attributes[name];
      const values = new Float32Array(firstVertices.at(-1)! * itemSize);
      parts.forEach(({ attributes }, part) => values.set(attributes[name]?.array ?? [], firstVertices[part] * itemSize));
      this.geometry.setAttribute(name, new BufferAttribute(values, itemSize));
    }
  }
}
