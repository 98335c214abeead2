import {
  Color,
  Euler,
  type InstancedMesh,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { Builder } from '../mesh/builder.ts';
import { type Colour, toColor } from '../mesh/colour.ts';
import { sundownMaterial } from '../mesh/materials.ts';
import { times } from '../mesh/patterns.ts';
import { ORIGIN, type Point, toVector } from '../../stage/placement.ts';
import { jitter, pick, random } from '../mesh/random.ts';
import { keep } from '../../stage/dispose.ts';
import { createInstances } from '../mesh/instances.ts';
import { PARTICLE_KINDS, type ParticleKind } from './particle-kinds.ts';

export interface Burst {
  position: Point;
  count?: number;
  /** Metres a second, shared by all, and the most that each adds along each axis. */
  velocity?: Point;
  spread?: number;
  /** Metres that each may start from `position` along each axis. */
  scatter?: number;
  /** These three default to the kind's. Size and life vary by a quarter. */
  size?: number;
  life?: number;
  colour?: Colour;
  /** Milliseconds since it was due, so that a trail is even at any frame rate. */
  age?: number;
}

export interface Particles {
  /** Add it to the scene. It is one draw call, and none while empty. */
  mesh: InstancedMesh;
  /** When the pool is full, new particles replace the oldest. */
  emit(burst: Burst): void;
  /** Call each frame, after emitting. */
  update(elapsed: number): void;
  clear(): void;
}

const createParticle = () => ({
  origin: new Vector3(),
  velocity: new Vector3(),
  colour: new Color(),
  size: 0,
  age: 0,
  life: 0,
  phase: 0,
});

type Particle = ReturnType<typeof createParticle>;

/** A fixed pool of one kind. Each particle's place follows from its age, so the frame rate changes nothing. */
export function createParticles(name: keyof typeof PARTICLE_KINDS, capacity = 128): Particles {
  const kind: ParticleKind = PARTICLE_KINDS[name];
  const builder = new Builder();
  kind.draw(builder);
  const instances = createInstances(builder.geometry(), createMaterial(kind), capacity);
  /** Oldest first. */
  const living: Particle[] = [];
  const spare = times(capacity, createParticle);

  const particles: Particles = {
    mesh: instances.mesh,
    emit(burst) {
      const { count = 1, velocity = ORIGIN, spread = 0, scatter = 0, size = kind.size, life = kind.life } = burst;
      for (let made = 0; made < count; made++) {
        const particle = spare.pop() ?? living.shift()!;
        living.push(particle);
        toVector(burst.position, particle.origin).add(randomOffset(scatter));
        toVector(velocity, particle.velocity).add(randomOffset(spread));
        particle.colour.copy(toColor(burst.colour ?? pick(kind.colours)));
        particle.size = size * random(0.75, 1.25);
        particle.life = life * random(0.75, 1.25);
        particle.age = burst.age ?? 0;
        particle.phase = random(-Math.PI, Math.PI);
      }
    },
    update(elapsed) {
      if (living.length === 0) return;
      instances.clear();
      let kept = 0;
      for (const particle of living) {
        particle.age += elapsed;
        if (particle.age >= particle.life) spare.push(particle);
        else instances.add(matrixOf((living[kept++] = particle), kind), particle.colour);
      }
      living.length = kept;
    },
    clear() {
      for (const particle of living) particle.life = 0;
      particles.update(0);
    },
  };
  return particles;
}

const FORWARD = new Vector3(0, 0, 1);
const offset = new Vector3();
const position = new Vector3();
const heading = new Vector3();
const scale = new Vector3();
const angles = new Euler();
const rotation = new Quaternion();
const matrix = new Matrix4();

const randomOffset = (reach: number) => offset.set(jitter(reach), jitter(reach), jitter(reach));

function matrixOf({ origin, velocity, size, age, life, phase }: Particle, kind: ParticleKind): Matrix4 {
  const { gravity, drag, facing } = kind;
  const seconds = age / 1000;
  // The exact flight under gravity and linear drag.
  const speedLeft = Math.exp(-drag * seconds);
  const glide = (1 - speedLeft) / drag;
  position.copy(origin).addScaledVector(velocity, glide);
  position.y -= (gravity * (seconds - glide)) / drag;

  const turn = phase + Math.sign(phase) * kind.spin * seconds;
  if (facing === 'flight') {
    heading.copy(velocity).multiplyScalar(speedLeft).y -= gravity * glide;
    rotation.setFromUnitVectors(FORWARD, heading.normalize());
  } else if (facing === 'tumbling') rotation.setFromEuler(angles.set(turn, phase * 3, turn * 0.6));
  else if (facing === 'upright') rotation.setFromEuler(angles.set(0, turn, 0));
  else rotation.setFromEuler(angles.set(0, 0, turn));

  const growth = Math.min(1, age / life / kind.grow, (1 - age / life) / kind.shrink);
  return matrix.compose(position, rotation, scale.setScalar(size * growth * (2 - growth)));
}

const FACE_CAMERA = /* glsl */ `
  vec4 mvPosition = modelViewMatrix * instanceMatrix[3] + vec4(mat3(instanceMatrix) * transformed, 0.);
  gl_Position = projectionMatrix * mvPosition;`;

const litMaterial = keep(sundownMaterial({ bounce: 0.3 }));

function createMaterial({ facing, lit }: ParticleKind): Material {
  if (lit) return litMaterial;
  const material = new MeshBasicMaterial({ vertexColors: true, fog: false });
  if (facing === 'camera') {
    material.userData.facesCamera = true;
    material.onBeforeCompile = (shader) => {
      shader.vertexShader = shader.vertexShader.replace('#include <project_vertex>', FACE_CAMERA);
    };
  }
  return material;
}
