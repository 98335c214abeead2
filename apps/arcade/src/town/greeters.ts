import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group } from 'three';
import { createActor } from '../art/cast/actor.ts';
import { CAST, wearing } from '../art/cast/cast.ts';
import { type Pose, POSES } from '../art/cast/poses.ts';
import type { HatName } from '../art/cast/hats.ts';
import { createKart } from '../art/kart/kart.ts';
import { createParticles } from '../art/effects/particles.ts';
import { blendFor, type ScreenShape } from './screen-shape.ts';

/** Seconds in one loop of the animation, and when in it the sheriff stops waving and Ruby revs. */
const ROUTINE = { length: 8, waveUntil: 4.4, revFrom: 5.2, revUntil: 6.2 };
/** Seconds between puffs of exhaust. */
const PUFF_GAP = 0.22;

const AT_EASE: Pose = { ...POSES.idle, arms: [POSES.wave.arms[0], POSES.idle.arms[1]], look: [0, 0.5, 0.03] };

/** They leave the middle to the monument. On a low screen they stand back, and on an upright one closer together. */
const POSITIONS = {
  sheriff: { x: { wide: -4.8, low: -4, upright: -2.8 }, z: { wide: 1.4, low: -1.5, upright: 0.5 } },
  kart: { x: { wide: 6, low: 5.6, upright: 3.4 }, z: { wide: 1.2, low: -2, upright: 1.5 } },
};

/** The sheriff, who waves, and Ruby, whose kart ticks over. */
export function createGreeters(hat: HatName) {
  const sheriff = createActor(wearing(CAST.sheriff, hat), 'wave');
  sheriff.object.rotation.y = 0.25;
  sheriff.object.scale.setScalar(0.96);
  const kart = createKart({ body: 'mustang', paint: PALETTE.teal, driver: 'ruby', number: 1 });
  kart.object.rotation.y = Math.PI - 0.85;
  kart.object.scale.setScalar(1.05);
  const exhaust = createParticles('dust', 16);
  kart.object.add(exhaust.mesh);
  let puffs = 0;

  return {
    object: Object.assign(new Group(), { name: 'greeters' }).add(sheriff.object, kart.object),
    update(seconds: number, elapsed: number, shape: ScreenShape) {
      sheriff.object.position.set(blendFor(shape, POSITIONS.sheriff.x), 0, blendFor(shape, POSITIONS.sheriff.z));
      kart.object.position.set(blendFor(shape, POSITIONS.kart.x), 0, blendFor(shape, POSITIONS.kart.z));

      const inLoop = seconds % ROUTINE.length;
      const revving = inLoop > ROUTINE.revFrom && inLoop < ROUTINE.revUntil;
      sheriff.setPose(inLoop < ROUTINE.waveUntil ? 'wave' : AT_EASE, 450);
      sheriff.update(elapsed);
      kart.update({ steer: -0.5, glance: revving ? 0.45 : -0.3, boost: revving ? 1 : 0, mood: 'angry' }, elapsed);

      if (Math.floor(seconds / PUFF_GAP) > puffs) {
        puffs = Math.floor(seconds / PUFF_GAP);
        const side = puffs % 2 ? 1 : -1;
        exhaust.emit({
          position: [side * 0.66, 1.2, 1.5],
          velocity: [side * 0.4, 1, 1.2],
          spread: 0.3,
          size: revving ? 0.3 : 0.16,
          life: 1000,
        });
      }
      exhaust.update(elapsed);
    },
  };
}
