import { PALETTE } from '@sundown/assets/look/palette.ts';
import { angleDifference, clamp, ghostPose } from '@sundown/core';
import { createKart } from '../../../../art/kart/kart.ts';
import { STEP } from '../../../contract.ts';
import type { Entrant } from '../../rules/world/entrants.ts';
import type { KartGhost } from '../../rules/world/ghost.ts';
import type { RaceFrame } from '../common/race-frame.ts';
import { ghostIn } from './ghost-result.ts';

/** A ghost holds poses only, so its speed and steering are read from where it will be this much later. */
const LOOK_AHEAD = 100; // ms
/** Radians a second that count as full lock. */
const FULL_TURN = 1.4;

/** The run to beat in a time trial. */
export function createGhost({ vehicle, character }: Entrant) {
  const model = createKart({ body: vehicle, driver: character, paint: PALETTE.cream, ghost: true });
  const { object } = model;
  object.rotation.order = 'YXZ';
  let recording: KartGhost | undefined;
  return {
    object,
    begin(rival: unknown) {
      recording = ghostIn(rival);
    },
    update({ race, alpha, elapsed }: RaceFrame) {
      // Karts are drawn between their last two steps, and the ghost must keep the same time.
      const time = race.state.time - STEP * (1 - alpha);
      object.visible = recording !== undefined && time > 0 && time <= recording.duration;
      if (!recording || !object.visible) return;
      const [now, soon] = [ghostPose(recording, time), ghostPose(recording, time + LOOK_AHEAD)];
      const travel = Math.hypot(soon.x - now.x, soon.z - now.z);
      const turn = (angleDifference(now.heading, soon.heading) * 1000) / LOOK_AHEAD;
      object.position.copy(now);
      object.rotation.set(Math.atan2(soon.y - now.y, travel + 1), now.heading, 0);
      model.update({ speed: (travel * 1000) / LOOK_AHEAD, steer: clamp(-turn / FULL_TURN, -1, 1) }, elapsed);
    },
  };
}
