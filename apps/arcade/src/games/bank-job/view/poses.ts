import { POSES, type LimbPose, type Pose } from '../../../art/cast/poses.ts';

// oxfmt-ignore
const ARM = {
  onDial:     [[0.6, -0.2, 0.8],   [1, -0.1, 0.45]],
  twisting:   [[0.6, 0, 0.8],      [1, 0.45, 0.4]],
  cuppingEar: [[1, 0.15, 0.25],    [-0.25, 1, 0.1]],
  behindBack: [[0.5, -0.8, -0.5],  [-1, -0.2, -0.4]],
  folded:     [[0.5, -0.8, 0.5],   [-1, 0.15, 0.55]],
  atChin:     [[0.5, -0.6, 0.7],   [-0.6, 0.9, 0.5]],
  holdingOut: [[1, 0.15, 0.5],     [0.6, 0.7, 0.7]],
  pointing:   [[0.6, 0, 1],        [0.35, 0, 1]],
  shaking:    [[1, 0.3, 0.4],      [0.1, 1, 0.4]],
} satisfies Record<string, LimbPose>;

const CROUCHED = POSES.hover.legs;

const cracking: Pose = {
  mood: 'squint',
  arms: [ARM.cuppingEar, ARM.onDial],
  legs: CROUCHED,
  lean: [0.1, 0, -0.26],
  look: [-0.15, 0.1, -0.16],
  sway: { period: 520, arms: [ARM.cuppingEar, ARM.twisting] },
};

/** The safe stands on the viewer's right. */
export const ROBBER_POSES = {
  cracking,
  frantic: { ...cracking, mood: 'scared', sway: { ...cracking.sway, period: 170, lean: [0.12, 0, -0.32] } },
} satisfies Record<string, Pose>;

/** Whistling, hands on hips, admiring the ceiling, and asleep on one's feet. All lean away from the safe. */
export const INNOCENT_POSES: readonly Pose[] = [
  {
    mood: 'joyful',
    arms: [ARM.behindBack, ARM.behindBack],
    lean: [-0.12, 0, 0.06],
    look: [-0.25, -0.4, 0.12],
    sway: { period: 900, lean: [-0.04, 0, 0.12], lift: 0.06 },
  },
  { mood: 'happy', arms: [POSES.wave.arms[0], POSES.wave.arms[0]], lean: [0, -0.15, 0.08], look: [-0.1, 0, 0.14] },
  { mood: 'happy', arms: [ARM.atChin, ARM.folded], lean: [-0.1, -0.2, 0.05], look: [-0.4, -0.45, 0.1] },
  { ...POSES.doze, arms: [ARM.folded, ARM.folded], look: [-0.1, 0, 0.25] },
];

export const GUARD_POSES = {
  doze: { ...POSES.doze, lean: [0.16, 0, 0.08], sway: { period: 1500, lean: [0.26, 0, 0.12], look: [0.35, 0, 0.3] } },
  stir: {
    mood: 'squint',
    arms: [ARM.cuppingEar, POSES.idle.arms[1]],
    lean: [-0.1, -0.3, 0],
    look: [-0.1, -0.75, 0],
    sway: { period: 420, look: [-0.1, -0.95, 0] },
  },
  turn: { mood: 'angry', arms: POSES.cheer.arms, legs: POSES.cheer.sway.legs, lift: 0.35 },
  look: {
    mood: 'angry',
    arms: [POSES.wave.arms[0], ARM.holdingOut],
    legs: CROUCHED,
    lean: [0.18, -0.15, 0],
    look: [0.05, -0.25, 0],
    sway: { period: 1300, lean: [0.18, 0.15, 0], look: [0.05, 0.25, 0] },
  },
  accuse: {
    mood: 'angry',
    arms: [ARM.pointing, ARM.holdingOut],
    legs: CROUCHED,
    lean: [0.25, 0, 0],
    sway: { period: 260, arms: [ARM.shaking, ARM.holdingOut], lift: 0.1 },
  },
} satisfies Record<string, Pose>;
