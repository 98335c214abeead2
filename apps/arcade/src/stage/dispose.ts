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

/** Empties `root` and frees all that it held on the GPU: geometry, materials, textures, skeletons and shadow maps. */
export function disposeScene(root: Object3D): void {
  root.traverse((object) => {
    if (object instanceof Light || object instanceof InstancedMesh) object.dispose();
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
    if (object instanceof Mesh || object instanceof Line || object instanceof Points) {
      object.geometry.dispose();
      [object.material].flat().forEach(disposeMaterial);
    }
  });
  // So that a stray redraw can't upload it all again.
  root.clear();
}

function disposeMaterial(material: Material): void {
  if (kept.has(material)) return;
  const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms).map(({ value }) => value) : [];
  for (const value of [...Object.values(material), ...uniforms]) if (value instanceof Texture) value.dispose();
  material.dispose();
}
