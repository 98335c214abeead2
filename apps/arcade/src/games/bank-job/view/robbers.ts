import { ease, smooth } from '@sundown/core';
import { Vector3, type Scene } from 'three';
import { createActor } from '../../../art/cast/actor.ts';
import { castOf } from '../../../art/cast/cast.ts';
import type { Pose, PoseName } from '../../../art/cast/poses.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import type { ViewSetup } from '../../presentation.ts';
import type { Heist } from '../rules/heist.ts';
import { TUMBLERS } from '../rules/tuning.ts';
import { INNOCENT_POSES, ROBBER_POSES } from './poses.ts';
import { tumblersShown, type Activity } from './readout.ts';
import { addSafes } from './safes.ts';

/** Metres from the middle of a booth. A robber's place is that of the shoulder next to the safe. */
const SAFE_AT = new Vector3(0.8, 0, 0);
const ROBBER_AT = new Vector3(-0.35, 0, 0.6);
const DIAL_AT = new Vector3(0.8, 0.8, 0.9);
const LABEL_AT = new Vector3(0.1, 3.1, 0.5);
/** Metres that a robber steps up to the safe. */
const STEP_IN = 0.12;
const RADIANS_PER_TUMBLER = 20;
/** Milliseconds: the snap into a pose, the half-life of a lost tumbler's fall, and the swing of the door. */
const [SNAP, FALL, SWING] = [70, 50, 600];

const POSE: Record<Exclude<Activity, 'innocent'>, Pose | PoseName> = {
  ...ROBBER_POSES,
  caught: 'handsUp',
  won: 'cheer',
  lost: 'sulk',
};

export function addRobbers(scene: Scene, setup: ViewSetup) {
  const cast = castOf(setup);
  const safes = addSafes(scene, SEAT_COLOURS.slice(0, cast.length));
  // With the guard, more outlines than this would break the lowest quality's budget.
  const keepsOutline = cast.length <= 4;
  return cast.map((member, seat) => {
    const actor = createActor(member, 'idle', {
      keepsOutline,
    });
    scene.add(actor.object);
    const safe = safes[seat];
    const [dial, label] = [new Vector3(), new Vector3()];
    let [tumblers, nearness, sinceOpened] = [0, 0, 0];
    let alibi = seat;
    let last: Activity = 'innocent';

    return {
      dial,
      label,
      /** From the floor to the hat, between the robber and the safe. */
      span: () => [0, label.y].map((y) => new Vector3(label.x - 0.4, y, label.z)),
      /** At first sight of a game, which may be paused, nothing glides. */
      update(heist: Heist, activity: Activity, booth: Vector3, elapsed: number, isFirstSight: boolean) {
        const wanted = tumblersShown(heist, seat);
        const isAtWork = Number(activity === 'cracking' || activity === 'frantic');
        if (isFirstSight) [tumblers, nearness, sinceOpened] = [wanted, isAtWork, SWING];
        tumblers = Math.max(wanted, smooth(tumblers, wanted, FALL, elapsed));
        nearness = smooth(nearness, isAtWork, SNAP / 3, elapsed);
        sinceOpened = wanted === TUMBLERS ? Math.min(sinceOpened + elapsed, SWING) : 0;
        if (activity === 'innocent' && last !== activity) alibi++;
        last = activity;

        const pose = activity === 'innocent' ? INNOCENT_POSES[alibi % INNOCENT_POSES.length] : POSE[activity];
        actor.setPose(pose, isFirstSight ? 0 : SNAP);
        actor.object.position.addVectors(booth, ROBBER_AT).x += nearness * STEP_IN - member.torso[0] / 2;
        actor.update(elapsed);
        safe.object.position.addVectors(booth, SAFE_AT);
        safe.show(tumblers, tumblers * RADIANS_PER_TUMBLER, sinceOpened && ease.outBack(sinceOpened / SWING));
        dial.addVectors(booth, DIAL_AT);
        label.addVectors(booth, LABEL_AT);
      },
    };
  });
}
