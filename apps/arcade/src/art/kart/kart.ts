import { clamp, smooth } from '@sundown/core';
import { type BufferGeometry, type Group, type Material, Vector3 } from 'three';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { Builder } from '../mesh/builder.ts';
import { CAST, type CastName, wearing } from '../cast/cast.ts';
import { addHead, type Mood } from '../cast/head.ts';
import type { HatName } from '../cast/hats.ts';
import { INK_GLOW, sundownMaterial } from '../mesh/materials.ts';
import { mirror } from '../mesh/patterns.ts';
import { ORIGIN } from '../../stage/placement.ts';
import { random } from '../mesh/random.ts';
import { Rig } from '../mesh/rig.ts';
import { KART_BODIES, type KartBodyName } from './bodies.ts';
import * as parts from './parts.ts';

export interface KartOptions {
  body: KartBodyName;
  paint: string;
  driver: CastName;
  /** In place of the driver's own. */
  hat?: HatName;
  number?: number;
  /** An outlined, see-through shell in the colour of its `paint`, with no shadow. */
  ghost?: boolean;
}

/** What the kart is doing. It eases towards these, so they may jump. */
interface KartMotion {
  /** Metres a second. */
  speed?: number;
  /** From −1, full left, to 1. */
  steer?: number;
  /** Radians that the body rolls to the right and lifts its nose, on top of what steering and boost do. */
  lean?: number;
  pitch?: number;
  /** Radians that the driver looks to the right, on top of looking into the turn. */
  glance?: number;
  /** The size of the flames, from 0 to 1 or a little more. */
  boost?: number;
  cheering?: boolean;
  mood?: Mood;
}

export interface Kart {
  /** Stands on its origin and faces −z: about 2.6 m wide, 3.4 m long and 3 m tall with the hat. */
  object: Group;
  /** Where the left and right rear tyres touch the ground, in the kart's space: for dust, sparks and skid marks. */
  rearTyres: readonly Vector3[];
  update(motion: KartMotion, elapsed: number): void;
  /** Swaps in the cheap model, meant for 20 m and more. With two viewports, call it in each one's `prepare`. */
  setFar(far: boolean): void;
  /** Dims a ghost, from 1 down to 0. */
  fade(share: number): void;
}

/** Radians at full steer or boost. */
const SWING = { wheels: 0.45, roll: 0.07, driver: 0.16, head: 0.4, wheelie: 0.06 };
/** Radians a second. Any faster and the spokes would seem to stand still or run backwards. */
const TOP_SPIN = 22;
/** Milliseconds. */
const HALF_LIFE = 55;
const DRIVER_SCALE = 0.82;
const REACH = 3.6;
const GHOST_OPACITY = 0.86;

/** One skinned mesh with its driver and outline: one draw call, and one for its shadow. */
export function createKart(options: KartOptions): Kart {
  const builders = options.ghost
    ? [new Builder({ outline: 0.09, coarse: true })]
    : [new Builder({ outline: 0.036 }), new Builder({ outline: 0.06, coarse: true })];
  const shell = options.ghost ? createGhostShell(options.paint) : undefined;
  const rig = new Rig(...builders);
  const { chassis, wheels, flames, driver, arms, scarf, head } = addBones(rig, options);
  const [near, far] = shell
    ? [addGhostMesh(rig, builders[0], shell)]
    : builders.map((builder) => rig.mesh(builder, REACH));
  const { object, commit } = rig.detach();
  const { rear } = KART_BODIES[options.body];

  const eased = { steer: 0, lean: 0, pitch: 0, glance: 0, boost: 0, cheer: 0 };
  let time = random(0, 10_000);

  const kart: Kart = {
    object,
    rearTyres: mirror((side) => new Vector3(side * rear.x, 0, rear.z)),
    setFar(isFar) {
      if (options.ghost) return;
      near.visible = !isFar;
      far.visible = isFar;
    },
    fade(share) {
      if (shell) shell.opacity = GHOST_OPACITY * share;
    },
    update(motion, elapsed) {
      const { speed = 0, cheering = false, mood = cheering ? 'joyful' : 'happy' } = motion;
      const ease = (from: number, to = 0) => smooth(from, to, HALF_LIFE, elapsed);
      const steer = (eased.steer = ease(eased.steer, motion.steer));
      const lean = (eased.lean = ease(eased.lean, motion.lean));
      const pitch = (eased.pitch = ease(eased.pitch, motion.pitch));
      const glance = (eased.glance = ease(eased.glance, motion.glance));
      const boost = (eased.boost = ease(eased.boost, motion.boost));
      const cheer = (eased.cheer = ease(eased.cheer, Number(cheering)));
      const pace = Math.min(1, Math.abs(speed) / 20);
      if (!prefersReducedMotion()) time += elapsed;

      for (const { bone, radius, steers } of wheels) {
        const spin = (clamp(speed / radius, -TOP_SPIN, TOP_SPIN) * elapsed) / 1000;
        bone.rotation.set(bone.rotation.x - spin, steers ? -steer * SWING.wheels : 0, 0);
      }
      // The body rolls out of a turn, and the driver leans into it.
      chassis.rotation.set(pitch + boost * SWING.wheelie, 0, steer * pace * SWING.roll - lean);
      chassis.position.y = 0.012 * Math.sin(time * 0.045) + 0.015 * pace * Math.sin(time * 0.017);
      driver.rotation.set(0.08 - boost * 0.18, Math.PI, steer * SWING.driver);
      head.bone.rotation.set(0.12 - cheer * 0.25, -glance - steer * SWING.head, 0.02 * Math.sin(time * 0.011));
      head.update(mood, elapsed);
      arms.forEach((arm, index) => {
        const side = index ? 1 : -1;
        const pump = 0.25 * Math.sin(time * 0.012 + side);
        arm.rotation.set(-side * steer * 0.2 - cheer * (1.1 + pump), side * cheer * 1.35, 0);
      });
      scarf.scale.setScalar(pace);
      scarf.rotation.set(0.14 * Math.sin(time * 0.031), steer * 0.6 + 0.16 * Math.sin(time * 0.023), 0);
      flames.forEach((flame, index) =>
        flame.scale.set(boost, boost * (1 + 0.25 * Math.sin(time * 0.06 + index * 2)), boost),
      );
      commit();
    },
  };
  kart.setFar(false);
  kart.update({}, 0);
  return kart;
}

function addBones(rig: Rig, options: KartOptions) {
  const { paint, number } = options;
  const body = KART_BODIES[options.body];
  const member = wearing(CAST[options.driver], options.hat);

  const chassis = rig.bone(rig.object, ORIGIN, (builder) => {
    body.draw(builder, paint);
    parts.fittings(builder, body, number);
  });
  const wheels = [body.front, body.rear].flatMap((axle) =>
    mirror((side) => ({
      bone: rig.bone(rig.object, [side * axle.x, axle.radius, axle.z], (builder) => parts.wheel(builder, axle, paint)),
      radius: axle.radius,
      steers: axle === body.front,
    })),
  );
  const flames = mirror((side) => {
    const flame = rig.bone(chassis, [side * body.exhaust[0], body.exhaust[1], body.exhaust[2]], parts.flame);
    flame.rotation.set(...parts.exhaustRotation(side));
    return flame.translateY(parts.EXHAUST_LENGTH);
  });
  const driver = rig.bone(chassis, body.seat, (builder) => parts.seatedTorso(builder, member));
  driver.scale.setScalar(DRIVER_SCALE);
  const arms = mirror((side) =>
    rig.bone(driver, [side * 0.42, 0.68, 0], (builder) => parts.drivingArm(builder, member, side)),
  );
  const scarf = rig.bone(driver, [0, 0.9, -0.35], parts.scarf);
  const head = addHead(rig, driver, [0, parts.SEATED_TORSO[1] + 0.42, 0], member);
  return { chassis, wheels, flames, driver, arms, scarf, head };
}

const createGhostShell = (tint: string) =>
  sundownMaterial({
    color: tint,
    emissive: tint,
    emissiveIntensity: 0.5,
    transparent: true,
    opacity: GHOST_OPACITY,
    indoor: true,
    rim: 0.9,
  });

function addGhostMesh(rig: Rig, builder: Builder, shell: Material) {
  const mesh = rig.mesh(builder, REACH, shell);
  bleach(mesh.geometry);
  // It keeps its outline at every quality, or bronze would be lost against the road.
  return Object.assign(mesh, { castShadow: false, renderOrder: 1, onBeforeRender() {} });
}

/** Leaves only the outline its colour, so that the rest takes the material's. */
function bleach({ attributes: { color, glow } }: BufferGeometry) {
  for (let vertex = 0; vertex < color.count; vertex++) if (glow.getX(vertex) < INK_GLOW) color.setXYZ(vertex, 1, 1, 1);
}
