import { angleDifference, clamp, ghostPose, lerp } from '@sundown/core';
import { type Camera, Group, MathUtils, type Vector3 } from 'three';
import { createKart } from '../../../../art/kart/kart.ts';
import { disposeScene } from '../../../../stage/dispose.ts';
import type { Ghost } from '../../../presentation.ts';
import { type RaceFrame, raceTime } from '../common/race-frame.ts';
import { driverIn, ghostIn } from './ghost-result.ts';

/** A ghost holds poses only, so its speed and steering are read from where it will be this much later. */
const LOOK_AHEAD = 100; // ms
/** Radians a second that count as full lock. */
const FULL_TURN = 1.4;
/** So that it hides nothing, a ghost fades out near the camera, and to `FAINTEST` near the player's kart. Metres. */
const FADES = { camera: [3, 8], kart: [1, 6] } as const;
const FAINTEST = 0.4;

function createGhost(ghost: Ghost) {
  const { vehicle, character } = driverIn(ghost.result);
  const model = createKart({ body: vehicle, driver: character, paint: ghost.tint, ghost: true });
  const { object } = model;
  const recording = ghostIn(ghost.result);
  object.rotation.order = 'YXZ';
  object.visible = false;
  return {
    ...ghost,
    model,
    position: object.position,
    update(frame: RaceFrame) {
      const time = raceTime(frame);
      object.visible = recording !== undefined && time > 0 && time <= recording.duration;
      if (!recording || !object.visible) return;
      const [now, soon] = [ghostPose(recording, time), ghostPose(recording, time + LOOK_AHEAD)];
      const travel = Math.hypot(soon.x - now.x, soon.z - now.z);
      const turn = (angleDifference(now.heading, soon.heading) * 1000) / LOOK_AHEAD;
      object.position.copy(now);
      object.rotation.set(Math.atan2(soon.y - now.y, travel + 1), now.heading, 0);
      model.update({ speed: (travel * 1000) / LOOK_AHEAD, steer: clamp(-turn / FULL_TURN, -1, 1) }, frame.elapsed);
    },
  };
}

/** The runs to beat in a time trial. `player` is where the player's kart is drawn. */
export function createGhosts(player: Vector3) {
  // Never seen. It has the shaders compiled in the setup, since a ghost may arrive in mid-race.
  const group = new Group().add(createGhost({ name: '', tint: '#fff', result: undefined }).model.object);
  let asked: readonly Ghost[] | undefined;
  let shown: ReturnType<typeof createGhost>[] = [];
  const onTrack = () => shown.filter(({ model }) => model.object.visible);
  return {
    group,
    onTrack,
    /** A model is slow to build, so one that is wanted again is kept. */
    show(ghosts: readonly Ghost[] | undefined) {
      if (ghosts === asked) return;
      asked = ghosts;
      const before = shown;
      shown = (ghosts ?? []).map((ghost) => {
        const kept = before.find(({ result, tint }) => result === ghost.result && tint === ghost.tint);
        return kept ? Object.assign(kept, ghost) : createGhost(ghost);
      });
      for (const ghost of before) if (!shown.includes(ghost)) disposeScene(ghost.model.object.removeFromParent());
      for (const { model } of shown) group.add(model.object);
    },
    update: (frame: RaceFrame) => shown.forEach((ghost) => ghost.update(frame)),
    prepare(camera: Camera) {
      for (const { model, position } of onTrack()) {
        const offKart = MathUtils.smoothstep(position.distanceTo(player), ...FADES.kart);
        const offCamera = MathUtils.smoothstep(position.distanceTo(camera.position), ...FADES.camera);
        model.fade(lerp(FAINTEST, 1, offKart) * offCamera);
      }
    },
  };
}
