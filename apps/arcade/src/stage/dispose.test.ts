import { BoxGeometry, DirectionalLight, Mesh, MeshBasicMaterial, Scene, ShaderMaterial, Texture } from 'three';
import { expect, test, vi } from 'vitest';
import { createActor } from '../art/cast/actor.ts';
import { actorMaterial } from '../art/mesh/materials.ts';
import { disposeScene } from './dispose.ts';
import { createParticles } from '../art/effects/particles.ts';

test('all that a scene owns is freed, but not the materials that scenes share', () => {
  const [map, inUniform] = [new Texture(), new Texture()];
  const materials = [new MeshBasicMaterial({ map }), new ShaderMaterial({ uniforms: { map: { value: inUniform } } })];
  const box = new Mesh(new BoxGeometry(), materials);
  const light = new DirectionalLight();
  const sparks = createParticles('sparks').mesh;
  const actor = createActor('ruby').object;
  const skin = actor.getObjectByProperty('isSkinnedMesh', true);
  const owned = [
    map,
    inUniform,
    ...materials,
    box.geometry,
    light.shadow,
    sparks,
    sparks.material,
    skin.geometry,
    skin.skeleton,
  ];
  const spies = owned.map((resource) => vi.spyOn(resource, 'dispose'));
  const shared = vi.spyOn(actorMaterial, 'dispose');

  disposeScene(new Scene().add(box, light, sparks, actor));
  for (const spy of spies) expect(spy).toHaveBeenCalled();
  expect(shared).not.toHaveBeenCalled();
});
