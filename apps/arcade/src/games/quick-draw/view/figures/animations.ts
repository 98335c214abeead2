import { POSES, type Pose } from '../../../../art/cast/poses.ts';

/** A pose, the milliseconds to get into it, and how long until the next keyframe. */
type Keyframe = readonly [pose: Pose, blend: number, lasts?: number];

const glower: Pose = { ...POSES.idle, mood: 'angry' };
const reeling: Pose = {
  mood: 'out',
  arms: POSES.hit.arms,
  legs: POSES.handsUp.legs,
  lean: [-0.15, 0, 0.18],
  sway: { period: 420, lean: [-0.15, 0, -0.18], look: [0, 0, -0.2] },
};
const itching: Pose = { ...POSES.hover, sway: { period: 380, arms: POSES.hover.sway.arms } };
const duelAim: Pose = {
  ...POSES.drawn,
  arms: [POSES.hover.arms[0], POSES.drawn.arms[0]],
  guns: [null, [-0.05, 0.45, 0]],
};
const duelRecoil: Pose = { ...duelAim, guns: [null, [-0.45, 0.45, 0]], lean: POSES.fire.lean };

/** What a figure can be doing, as poses in order. The last one stays. */
// oxfmt-ignore
const ANIMATIONS = {
  stand:    [[glower, 260]],
  stroll:   [[POSES.idle, 260]],
  greet:    [[POSES.wave, 260]],
  hover:    [[POSES.hover, 220]],
  itch:     [[itching, 80]],
  draw:     [[POSES.drawn, 70]],
  fire:     [[POSES.fire, 40, 160], [POSES.drawn, 260]],
  duelFire: [[duelRecoil, 0, 110], [duelAim, 200]],
  fall:     [[POSES.hit, 60, 340], [POSES.down, 190, 420], [POSES.dazed, 260]],
  reel:     [[reeling, 60]],
  yield:    [[POSES.handsUp, 90]],
  cook:     [[POSES.windUp, 140]],
  lob:      [[POSES.throw, 70, 500], [glower, 300]],
  doze:     [[POSES.doze, 200]],
  cheer:    [[POSES.cheer, 200]],
  sulk:     [[POSES.sulk, 200]],
} satisfies Record<string, readonly Keyframe[]>;

export type Animation = keyof typeof ANIMATIONS;

/** Which keyframe of an animation has come after `age` ms. */
export function poseAt(animation: Animation, age: number): { pose: Pose; blend: number } {
  const keyframes: readonly Keyframe[] = ANIMATIONS[animation];
  let [index, left] = [0, age];
  while (index < keyframes.length - 1 && left >= keyframes[index][2]!) left -= keyframes[index++][2]!;
  return { pose: keyframes[index][0], blend: keyframes[index][1] };
}
