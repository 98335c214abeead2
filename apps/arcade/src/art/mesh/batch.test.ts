import { Color, Group, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createCamera } from '../../stage/lens.ts';
import { asDetail } from '../../stage/quality.ts';
import { createParticles } from '../effects/particles.ts';
import { createKart } from '../kart/kart.ts';
import { Batch } from './batch.ts';
import { Builder } from './builder.ts';
import { createInstances } from './instances.ts';
import { actorMaterial } from './materials.ts';
import { fakeRenderer } from './testing/fake-renderer.ts';

const CORNERS_OF_A_CUBE = 36;
const cubeAt = (x, z = 0) => new Builder().plank('red', [1, 1, 1], [x, 0, z]).build();

const camera = createCamera([0, 0, 30]);
camera.updateMatrixWorld();

function batchOf(members) {
  for (const member of members) if (!member.parent) new Group().add(member);
  return new Batch(members);
}

function drawsOf(batch, pass = 'picture') {
  batch.prepare(camera);
  const draws = [];
  const renderer = fakeRenderer((draw) => draws.push({ ...draw, uniforms: { ...draw.uniforms } }));
  if (pass === 'picture') batch.onAfterRender(renderer, undefined, camera);
  else batch.onAfterShadow(renderer, batch, camera, camera);
  return draws;
}

function cornersIn({ index, attributes }, { start = 0, corners = index.count } = {}) {
  const indices = [...index.array.subarray(start, start + corners)];
  return indices.map((at) => new Vector3().fromBufferAttribute(attributes.position, at));
}

/** The matrix and the tint that the shader reads for a bone or a copy. */
function poseOf(batch, { uniforms }, offset) {
  const shader = { uniforms: {}, vertexShader: '', fragmentShader: '' };
  batch.material.onBeforeCompile(shader);
  const matrix = new Matrix4().fromArray(shader.uniforms.poses.value.image.data, 16 * (uniforms.firstPose + offset));
  const tint = [3, 7, 11].map((at) => 1 + matrix.elements[at]);
  return { position: new Vector3().setFromMatrixPosition(matrix).applyMatrix4(uniforms.place), tint };
}

test('each member is drawn with its own triangles, in the range that its hook picks for the pass', () => {
  const cubes = [-2, 0, 2].map((x) => cubeAt(x));
  cubes[1].onBeforeRender = () => cubes[1].geometry.setDrawRange(6, Infinity);
  cubes[1].onBeforeShadow = () => cubes[1].geometry.setDrawRange(0, 6);
  const batch = batchOf(cubes);
  const [first, second, third] = cubes.map(({ geometry }) => cornersIn(geometry));
  const drawn = (pass) => drawsOf(batch, pass).map((draw) => cornersIn(batch.geometry, draw));
  expect(drawn('picture')).toEqual([first, second.slice(6), third]);
  expect(drawn('shadow')).toEqual([first, second.slice(0, 6), third]);
});

test('a member is left out where three would leave it out', () => {
  const hidden = Object.assign(cubeAt(0), { visible: false });
  const shadowless = Object.assign(cubeAt(0), { castShadow: false });
  const batch = batchOf([hidden, cubeAt(0, 60), asDetail(cubeAt(0)), shadowless, cubeAt(0)]);
  const drawn = (pass) => drawsOf(batch, pass).map(({ start }) => start / CORNERS_OF_A_CUBE);
  expect(drawn('picture')).toEqual([3, 4]);
  expect(drawn('shadow')).toEqual([4]);
});

test('copies and bones are found where they were put, whatever comes before them', () => {
  const sparks = createParticles('stars', 600);
  const cubes = createInstances(cubeAt(0).geometry, actorMaterial, 4);
  const kart = createKart({ body: 'mustang', paint: 'red', driver: 'sheriff' });
  const batch = batchOf([sparks.mesh, ...kart.object.children, cubes.mesh]);
  for (const x of [1, 2]) cubes.add(new Matrix4().makeTranslation(x, 0, 0), new Color(0.5, 0.25, x));
  kart.object.position.set(3, 0, 0);
  sparks.emit({ position: [0, 0, 0], count: 600 });
  sparks.update(1);

  const [ofSparks, ofKart, ofCubes] = drawsOf(batch);
  expect(ofSparks).toMatchObject({ copies: 600, uniforms: { shines: true, facesCamera: true } });
  expect(ofCubes).toMatchObject({ copies: 2, uniforms: { shines: false, facesCamera: false } });
  expect(poseOf(batch, ofCubes, 1)).toEqual({ position: new Vector3(2, 0, 0), tint: [0.5, 0.25, 2] });
  const wheel = kart.object.children[0].skeleton.bones[1];
  const { position, tint } = poseOf(batch, ofKart, 1);
  expect(position.distanceTo(wheel.position.clone().add(kart.object.position))).toBeCloseTo(0);
  expect(tint).toEqual([1, 1, 1]);

  kart.object.visible = false;
  sparks.clear();
  expect(drawsOf(batch).map((draw) => poseOf(batch, draw, 0).position.x)).toEqual([1]);
});
