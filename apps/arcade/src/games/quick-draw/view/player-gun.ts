import { PALETTE } from '@sundown/assets/look/palette.ts';
import { smooth } from '@sundown/core';
import { Vector3, type Bone, type PerspectiveCamera, type Scene } from 'three';
import { CAST } from '../../../art/cast/cast.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { Rig } from '../../../art/mesh/rig.ts';
import { GATLING_MUZZLE, gatlingBarrels, gatlingBody } from '../../../art/scenery/gatling.ts';
import { revolver } from '../../../art/scenery/props.ts';
import { ORIGIN } from '../../../stage/placement.ts';

export type Weapon = 'revolver' | 'gatling';

/** Metres from the camera, and where on the screen it is held, from −1 to 1. */
const HELD = { distance: 3.4, x: 0.84, y: -0.92, lowered: -0.7, size: 0.5 };
/** Half lives in milliseconds. */
const EASE = { recoil: 70, raise: 70, aim: 260, spin: 120 };
const MUZZLES = { revolver: new Vector3(0, 0.25, 0.95), gatling: new Vector3(...GATLING_MUZZLE) };

export interface PlayerGun {
  /** Snaps to a target and kicks, by a `strength` from 0 to 1. */
  fire(target: Vector3, strength: number): void;
  muzzle(): Vector3;
  update(camera: PerspectiveCamera, wanted: Weapon | undefined, isSpinning: boolean, elapsed: number): void;
}

function gunInHand(builder: Builder) {
  revolver(builder);
  builder.soft(PALETTE.skin, [0.3, 0.3, 0.32], [0, -0.08, -0.08]); // fist
  builder.ball(PALETTE.skin, [0.06, 0.06, 0.14], [0.15, 0.07, 0]); // finger
  builder.rod(PALETTE.cream, [0, -0.13, -0.2], [0, -0.18, -0.33], 0.18, { sides: 10, smooth: true }); // cuff
  builder.rod(CAST.sheriff.sleeves, [0, -0.18, -0.33], [-0.1, -0.6, -1.2], [0.17, 0.24], { sides: 10, smooth: true });
}

function gatlingOnPost(builder: Builder) {
  gatlingBody(builder);
  builder.rod(PALETTE.woodDark, [0, -0.2, -0.1], [0, -1.5, -0.1], 0.12);
}

/** The player's own gun, held at the foot of the picture. */
export function createPlayerGun(scene: Scene): PlayerGun {
  const builder = new Builder({ outline: 0.012 });
  const rig = new Rig(builder);
  const bones: Record<Weapon, Bone> = {
    revolver: rig.bone(rig.object, ORIGIN, gunInHand),
    gatling: rig.bone(rig.object, ORIGIN, gatlingOnPost),
  };
  const barrels = rig.bone(bones.gatling, ORIGIN, gatlingBarrels);
  rig.mesh(builder, 3).castShadow = false;
  const glow = createHalos([{ position: ORIGIN, size: 0 }]);
  scene.add(rig.object, glow.mesh);

  const ahead = new Vector3(0, 1.6, 0);
  const aim = ahead.clone();
  let weapon: Weapon = 'revolver';
  let [raised, recoil, spin] = [0, 0, 0];

  const muzzle = () => rig.object.localToWorld(MUZZLES[weapon].clone());

  return {
    muzzle,
    fire(target, strength) {
      rig.object.lookAt(aim.copy(target));
      recoil = strength;
    },
    update(camera, wanted, isSpinning, elapsed) {
      if (wanted && raised < 0.05) weapon = wanted;
      raised = smooth(raised, Number(wanted === weapon), EASE.raise, elapsed);
      spin = smooth(spin, Number(isSpinning), EASE.spin, elapsed);
      aim.lerp(ahead, smooth(0, 1, EASE.aim, elapsed));
      for (const [name, bone] of Object.entries(bones)) bone.scale.setScalar(Number(name === weapon));
      barrels.rotation.z += spin * elapsed * 0.015;

      const { object } = rig;
      object.position.set(HELD.x, HELD.y + HELD.lowered * (1 - raised), 0.5).unproject(camera);
      object.position.sub(camera.position).setLength(HELD.distance).add(camera.position);
      object.scale.setScalar(HELD.size * Math.min(1, 0.6 + camera.aspect / 3));
      object.lookAt(aim);
      object.translateZ(-0.16 * recoil).rotateX(-0.55 * recoil);
      object.visible = raised > 0.02;
      recoil = smooth(recoil, 0, EASE.recoil, elapsed);
      // Steady, because fourteen flashes a second could cause a seizure.
      glow.set(0, { position: muzzle(), size: weapon === 'gatling' ? 0.9 * spin : 0, colour: PALETTE.gold });
    },
  };
}
