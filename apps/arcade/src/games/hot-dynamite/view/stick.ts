import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { QuadraticBezierCurve3, Vector3, type Scene } from 'three';
import type { Effects } from '../../../art/effects/effects.ts';
import { createParticles } from '../../../art/effects/particles.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { actorMaterial } from '../../../art/mesh/materials.ts';
import { dynamite, FUSE_TIP } from '../../../art/scenery/dynamite.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import type { Sight } from '../rules/sight.ts';
import { CATCH } from '../rules/tuning.ts';
import type { Campers } from './campers.ts';
import type { Ring } from './ring.ts';

/** Every throw passes through this point, half-way. */
export const OVER_THE_FIRE = new Vector3(0, 3.7, 0);
/** Where on a figure a throw lands: its height, and how far in front. Metres. */
export const CATCH_POINT = [1.5, 0.9] as const;
const SIZE = 1.75;
/** Milliseconds. */
const FIZZ_EVERY = 24;
const JUGGLE = 300;

export function addStick(scene: Scene, ring: Ring, campers: Campers, effects: Effects) {
  const builder = new Builder({ outline: 0.035 });
  dynamite(builder);
  const mesh = builder.build({ material: actorMaterial });
  const glow = createHalos([{ position: ORIGIN, size: 0 }], { depthTest: false });
  const trail = createParticles('dust', 48);
  scene.add(mesh, glow.mesh, trail.mesh);

  /** `age` is the time since it reached the hands. */
  function bobble(seat: number, age: number) {
    const phase = (Math.PI * age) / JUGGLE;
    mesh.position.copy(ring.pointOf(seat, CATCH_POINT[0] + 1.3 * Math.abs(Math.sin(phase)), CATCH_POINT[1]));
    mesh.position.x += 0.7 * Math.sin(phase / 2);
    mesh.rotation.z = 2 * phase;
  }

  function fly({ from, to, age, landsIn }: NonNullable<Sight['flight']>) {
    if (landsIn < 0) return bobble(to, -landsIn);
    const [start, end] = [ring.pointOf(from, 2.2, 0.6), ring.pointOf(to, ...CATCH_POINT)];
    const control = OVER_THE_FIRE.clone().multiplyScalar(2).sub(start.clone().lerp(end, 0.5));
    const flown = clamp(age / (age + landsIn), 0, 1);
    new QuadraticBezierCurve3(start, control, end).getPoint(flown, mesh.position);
    mesh.rotation.z = (to > from ? -4 : 4) * Math.PI * flown;
  }

  function carry({ seat, age, isStunned, aim }: NonNullable<Sight['hold']>, shaking: number) {
    if (isStunned) return bobble(seat, age + JUGGLE / 3);
    mesh.position.copy(campers.handOf(seat)).add(new Vector3(0, aim ? 0.3 : 0, 0.3));
    mesh.rotation.z = 0.3 * Math.sign(ring.spots[seat].x) + 0.2 * shaking * Math.sin(age / 22);
  }

  return {
    position: mesh.position,
    update({ fuse, hold, flight }: Sight, time: number, elapsed: number) {
      mesh.visible = fuse !== undefined;
      // It swells once a fumble would be the end.
      const danger = fuse ? clamp(1 - fuse.left / CATCH.stun, 0, 1) : 0;
      if (hold) carry(hold, danger);
      if (flight) fly(flight);
      mesh.scale.set(1 + 0.6 * danger, 1 + 0.1 * danger, 1 + 0.6 * danger).multiplyScalar(SIZE);
      const tip = mesh.localToWorld(new Vector3(...FUSE_TIP));
      const isBurning = fuse?.stopped === 0;
      glow.set(0, {
        position: tip,
        size: fuse ? (isBurning ? 2.4 : 1) + 2 * danger : 0,
        colour: danger ? '#ff5030' : undefined,
      });
      if (isBurning && isOnBeat(FIZZ_EVERY, time, elapsed)) {
        effects.fizz(tip);
        const colour = flight?.isFastball ? PALETTE.orange : PALETTE.cream;
        if (flight) trail.emit({ position: mesh.position, size: flight.isFastball ? 0.26 : 0.13, life: 330, colour });
      }
      trail.update(elapsed);
    },
  };
}
