import {
  InstancedMesh,
  Light,
  Line,
  type Material,
  Mesh,
  type Object3D,
  Points,
  ShaderMaterial,
  SkinnedMesh,
  Texture,
} from 'three';

const kept = new WeakSet<Material>();

/** Marks a material that every scene shares. It is never freed, so its shaders compile once. */
export function keep<M extends Material>(material: M): M {
  kept.add(material);
  return material;
}

/** Frees a scene for good. It is emptied too, so that a stray redraw can't upload it all again. */
export function disposeScene(root: Object3D): void {
  unloadScene(root);
  root.clear();
}

/** Frees what `root` holds on the GPU: geometry, materials, textures, skeletons and shadow maps. */
export function unloadScene(root: Object3D): void {
  root.traverse((object) => {
    if (object instanceof Light || object instanceof InstancedMesh) object.dispose();
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
    if (object instanceof Mesh || object instanceof Line || object instanceof Points) {
      object.geometry.dispose();
      [object.material].flat().forEach(disposeMaterial);
    }
  });
}

function disposeMaterial(material: Material): void {
  if (kept.has(material)) return;
  const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms).map(({ value }) => value) : [];
  for (const value of [...Object.values(material), ...uniforms]) if (value instanceof Texture) value.dispose();
  material.dispose();
}
