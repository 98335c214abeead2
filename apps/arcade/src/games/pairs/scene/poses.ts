import { both, type LimbPose, type Pose } from '../../../art/cast/poses.ts';

// oxfmt-ignore
const ARM = {
  resting:  [[0.55, -0.75, 0.6], [-0.55, -0.2, 1]],
  drumming: [[0.55, -0.7, 0.6],  [-0.5, 0.1, 1]],
  atChin:   [[0.25, -0.55, 1],   [-0.75, 0.9, 0.45]],
  reaching: [[0.3, -0.4, 1],     [0, -0.55, 1]],
  hovering: [[0.45, -0.3, 1],    [0.3, -0.35, 1]],
  up:       [[1, 0.4, 0.25],     [0.3, 1, 0.3]],
  high:     [[0.75, 0.8, 0.25],  [0.5, 1, 0.25]],
  atCheek:  [[0.8, -0.1, 0.9],   [-0.35, 1, 0.45]],
  onHip:    [[1, -0.62, -0.1],   [-0.7, -0.75, 0.55]],
  behind:   [[1, 0.55, 0],       [-0.6, 0.8, -0.3]],
  folded:   [[0.45, -0.7, 0.7],  [-1, 0.15, 0.45]],
} satisfies Record<string, LimbPose>;

/** How a player sits at the card table, which hides their legs. */
export const POSES = {
  watch: {
    mood: 'happy',
    arms: both(ARM.resting),
    sway: { period: 1700, arms: [ARM.resting, ARM.drumming], look: [0.03, 0, 0.04] },
  },
  think: {
    mood: 'happy',
    arms: [ARM.resting, ARM.atChin],
    lean: [0.06, 0, -0.05],
    look: [0, -0.15, 0.1],
    sway: { period: 2200, lean: [0.06, 0, 0.05], look: [0, 0.15, -0.04] },
  },
  reach: {
    mood: 'squint',
    arms: [ARM.onHip, ARM.reaching],
    lean: [0.26, -0.3, 0],
    look: [-0.22, 0.3, 0],
    lift: 0.1,
    sway: { period: 900, arms: [ARM.onHip, ARM.hovering] },
  },
  cheer: {
    mood: 'joyful',
    arms: both(ARM.up),
    look: [-0.1, 0, 0.06],
    sway: { period: 420, arms: both(ARM.high), look: [-0.2, 0, -0.06], lift: 0.2 },
  },
  gloat: {
    mood: 'joyful',
    arms: [ARM.onHip, ARM.high],
    lean: [-0.1, 0.2, 0.16],
    look: [-0.15, 0, 0.1],
    lift: 0.15,
    sway: { period: 620, arms: [ARM.high, ARM.onHip], lean: [-0.1, -0.2, -0.16], look: [-0.15, 0, -0.1] },
  },
  groan: {
    mood: 'sad',
    arms: both(ARM.atCheek),
    lean: [-0.08, 0, 0],
    look: [0, -0.3, 0],
    sway: { period: 480, look: [0, 0.3, 0] },
  },
  gasp: { mood: 'scared', arms: both(ARM.atCheek), lean: [-0.16, 0, 0], look: [0.05, 0, 0] },
  glare: { mood: 'angry', arms: both(ARM.folded), lean: [-0.05, 0, 0] },
  lounge: {
    mood: 'happy',
    arms: both(ARM.behind),
    lean: [-0.14, 0, 0.05],
    sway: { period: 3000, lean: [-0.14, 0, -0.05] },
  },
  slump: {
    mood: 'sad',
    arms: [ARM.atCheek, ARM.resting],
    lean: [0.1, 0, 0.14],
    look: [-0.05, 0, 0.16],
    lift: -0.12,
    sway: { period: 3400, lift: -0.18 },
  },
  win: {
    mood: 'joyful',
    arms: both(ARM.up),
    lift: 0.1,
    sway: { period: 560, arms: both(ARM.high), look: [-0.2, 0, -0.06], lift: 0.42 },
  },
} satisfies Record<string, Pose>;

export type Reaction = keyof typeof POSES;
