import { clamp, ease } from '@sundown/core';
import { AdditiveBlending, Group, MeshBasicMaterial, type Scene } from 'three';
import { createActor } from '../../../art/cast/actor.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { mix } from '../../../art/mesh/colour.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { lantern } from '../../../art/scenery/props.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import type { Guard } from '../rules/guard.ts';
import type { Heist } from '../rules/heist.ts';
import { GALLERY } from './layout.ts';
import { GUARD_POSES } from './poses.ts';
import { WATCHMAN } from './watchman.ts';

const SIZE = 1.5;
/** Milliseconds in which he turns his back again. */
const TURNING_AWAY = 160;
/** Milliseconds from one pose to the next. */
const SNAP = 90;
const BEAM = { length: 13, radius: 5.5 };

/** From 0, with his back to the robbers, to 1, facing them. */
function facing({ phase, previous, since, until }: Guard, now: number): number {
  // A third of the turn is made in its first frame, so that it shows at once.
  if (phase === 'turn') return 0.35 + 0.65 * clamp((now - since) / (until - since), 0, 1);
  if (phase === 'look') return 1;
  return previous === 'look' ? 1 - ease.outQuad(clamp((now - since) / TURNING_AWAY, 0, 1)) : 0;
}

/** A flat fan of light along +z, which fades with distance. */
function createBeam() {
  const material = new MeshBasicMaterial({
    vertexColors: true,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  const cone = { rotation: [-Math.PI / 2, 0, 0], scale: [1, 1, 0.4], sides: 20, open: true, shade: 0 } as const;
  return new Builder()
    .cylinder(
      ({ y }) => mix('#000000', '#8c7440', Number(y > 0)),
      [0.15, BEAM.radius, BEAM.length],
      [0, 0, BEAM.length / 2],
      cone,
    )
    .build({ material, castShadow: false });
}

export function addGuard(scene: Scene) {
  const actor = createActor(WATCHMAN, GUARD_POSES.doze);
  actor.object.scale.setScalar(SIZE);
  actor.object.position.set(0, GALLERY.height, GALLERY.z);
  const builder = new Builder();
  lantern(builder, ORIGIN, 2);
  const beam = createBeam();
  const lamp = new Group().add(builder.build(), createHalos(builder.halos).mesh, beam);
  scene.add(actor.object, lamp);

  return {
    update({ guard, now, isOver }: Heist['state'], hasCaught: boolean, elapsed: number, isFirstSight: boolean) {
      const isLooking = guard.phase === 'look' && !isOver;
      const pose = GUARD_POSES[isLooking && hasCaught ? 'accuse' : guard.phase];
      actor.setPose(isOver ? 'handsUp' : pose, isFirstSight ? 0 : SNAP);
      actor.object.rotation.y = isOver ? 0 : Math.PI * (1 - facing(guard, now));
      actor.update(elapsed);
      actor.body.arms[1].end.getWorldPosition(lamp.position).y -= 0.6;
      beam.visible = isLooking;
      beam.rotation.set(0.26, actor.body.torso.rotation.y * 3.5 - 0.15, 0, 'YXZ');
    },
  };
}
