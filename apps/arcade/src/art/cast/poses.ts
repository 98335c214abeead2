import type { Triple } from '../../stage/placement.ts';
import type { Mood } from './head.ts';

/** The directions of a limb's upper and lower half: x outward, y up, z forward. Their lengths don't matter. */
export type LimbPose = readonly [upper: Triple, lower: Triple];

/** The part of a pose that can be blended. Pairs are the viewer's left, then right; rotations are pitch forward, turn and roll, in radians. */
export interface Stance {
  arms: readonly [LimbPose, LimbPose];
  legs?: readonly [LimbPose, LimbPose];
  /** The rotation of each gun that is out of its holster, its turn outward. */
  guns?: readonly [Triple | null, Triple | null];
  /** Of the whole body about the hips, of the torso, and of the head. */
  tilt?: Triple;
  lean?: Triple;
  look?: Triple;
  /** Metres off the ground. */
  lift?: number;
  /** 0 on its feet, 1 with its hips on the ground. */
  floored?: number;
}

export interface Pose extends Stance {
  mood: Mood;
  /** Swings to this variation and back, once in `period` milliseconds. */
  sway?: Partial<Stance> & { period: number };
}

export const both = (limb: LimbPose) => [limb, limb] as const;

// oxfmt-ignore
const ARM = {
  hanging:  [[0.45, -1, 0],      [0.15, -1, 0.3]],
  onHip:    [[1, -0.62, -0.1],   [-0.7, -0.75, 0.55]],
  hovering: [[1, -0.66, -0.12],  [0.1, -0.8, 0.62]],
  twitchy:  [[1, -0.55, -0.2],   [0.02, -0.85, 0.55]],
  waveIn:   [[1, 0.05, 0.25],    [0.3, 1, 0.35]],
  waveOut:  [[1, 0.15, 0.25],    [0.95, 0.8, 0.25]],
  aiming:   [[0.7, -0.4, 0.55],  [0.12, 0.12, 1]],
  recoil:   [[0.8, -0.25, 0.3],  [0.2, 0.8, 0.7]],
  brandish: [[1, -0.16, 0.3],    [0.65, 0.62, 0.4]],
  up:       [[1, 0.3, 0.2],      [0.42, 1, 0.3]],
  stretch:  [[1, 0.6, 0.25],     [0.8, 1, 0.25]],
  flung:    [[1, 0, 0.22],       [0.8, 0.6, 0.3]],
  sprawled: [[1, 0.1, -0.2],     [0.7, 0.7, -0.15]],
  propping: [[0.8, -1, -0.1],    [0.6, -0.6, 0.4]],
  woundUp:  [[1, 0.35, -0.45],   [0.3, 1, -0.5]],
  thrown:   [[0.35, 0.1, 1],     [-0.1, -0.25, 1]],
  limp:     [[0.25, -1, 0.3],    [0, -1, 0.3]],
} satisfies Record<string, LimbPose>;

// oxfmt-ignore
const LEG = {
  straight: [[0.35, -1, 0.14],  [0.08, -1, -0.14]],
  braced:   [[0.75, -1, 0.3],   [0.2, -1, -0.25]],
  lunging:  [[1, -0.9, 0.55],   [0.2, -1, -0.2]],
  trailing: [[0.8, -1, 0],      [0.8, -1, -0.35]],
  knocked:  [[-0.05, -1, 0.4],  [0.45, -1, -0.35]],
  tucked:   [[0.7, -0.8, 0.5],  [0.2, -0.8, -0.7]],
  kicking:  [[0.3, -0.4, 1],    [0.25, -0.35, 1]],
  dangling: [[0.3, -0.8, 0.55], [0.3, -0.9, 0.5]],
  seated:   [[0.55, 0.1, 1],    [0.45, -0.1, 1]],
} satisfies Record<string, LimbPose>;

export const STANDING = both(LEG.straight);

const drawn: Pose = {
  mood: 'angry',
  arms: [ARM.aiming, ARM.brandish],
  legs: [LEG.lunging, LEG.trailing],
  guns: [
    [-0.08, 0.55, 0],
    [-1.05, 1.1, 0],
  ],
  lean: [0.08, 0, 0.07],
  look: [0.04, -0.05, -0.1],
};

/** Spread one to vary it: `{ ...POSES.idle, mood: 'sad' }`. */
export const POSES = {
  idle: {
    mood: 'happy',
    arms: both(ARM.hanging),
    look: [0, -0.08, 0.03],
    sway: { period: 5200, look: [0, 0.12, -0.03] },
  },
  wave: {
    mood: 'happy',
    arms: [ARM.onHip, ARM.waveIn],
    look: [0, -0.1, 0.08],
    sway: { period: 640, arms: [ARM.onHip, ARM.waveOut], lean: [0, 0, 0.04] },
  },
  hover: {
    mood: 'squint',
    arms: [ARM.hovering, ARM.twitchy],
    legs: both(LEG.braced),
    lean: [0.06, 0, 0.025],
    look: [0.02, -0.06, -0.06],
    sway: { period: 2300, arms: [ARM.twitchy, ARM.hovering], lean: [0.06, 0, -0.025], look: [0.02, 0.06, 0.02] },
  },
  twitch: {
    mood: 'squint',
    arms: [ARM.recoil, ARM.twitchy],
    legs: both(LEG.braced),
    lean: [0.12, 0.25, -0.08],
    look: [0, -0.25, 0.1],
  },
  drawn,
  fire: {
    ...drawn,
    arms: [ARM.recoil, ARM.brandish],
    guns: [
      [-0.75, 0.3, 0],
      [-1.05, 1.1, 0],
    ],
    lean: [-0.14, -0.12, 0.04],
  },
  hit: {
    mood: 'out',
    arms: [ARM.stretch, ARM.flung],
    legs: [LEG.kicking, LEG.dangling],
    tilt: [-0.4, -0.2, -0.4],
    look: [0.2, 0.05, 0.05],
    lift: 0.75,
  },
  down: {
    mood: 'out',
    arms: both(ARM.sprawled),
    legs: [LEG.kicking, LEG.dangling],
    tilt: [-1.4, -0.85, 0],
    look: [0.5, 0.55, 0.1],
    floored: 1,
  },
  dazed: {
    mood: 'out',
    arms: both(ARM.propping),
    legs: both(LEG.seated),
    lean: [-0.12, 0, 0.1],
    look: [0.05, 0.15, 0.2],
    floored: 1,
    sway: { period: 1100, lean: [-0.12, 0, -0.1], look: [0.05, -0.15, -0.2] },
  },
  handsUp: {
    mood: 'scared',
    arms: both(ARM.up),
    legs: both(LEG.knocked),
    lean: [-0.08, 0, 0.015],
    sway: { period: 220, lean: [-0.08, 0, -0.015] },
  },
  windUp: {
    mood: 'angry',
    arms: [ARM.aiming, ARM.woundUp],
    legs: [LEG.lunging, LEG.trailing],
    lean: [-0.15, 0.35, 0.1],
    look: [0.1, -0.35, -0.1],
  },
  throw: {
    mood: 'angry',
    arms: [ARM.twitchy, ARM.thrown],
    legs: [LEG.lunging, LEG.trailing],
    lean: [0.3, -0.45, 0],
    look: [-0.25, 0.4, 0],
  },
  cheer: {
    mood: 'joyful',
    arms: both(ARM.up),
    legs: both(LEG.braced),
    look: [-0.05, 0, 0.06],
    sway: { period: 560, arms: both(ARM.stretch), legs: both(LEG.tucked), look: [-0.2, 0, -0.06], lift: 0.5 },
  },
  sulk: {
    mood: 'sad',
    arms: both(ARM.limp),
    lean: [0.2, 0, 0],
    look: [0.12, -0.2, 0],
    sway: { period: 2600, look: [0.12, 0.2, 0] },
  },
  doze: {
    mood: 'asleep',
    arms: both(ARM.limp),
    lean: [0.04, 0, 0.05],
    look: [0.12, 0, 0.16],
    sway: { period: 2800, look: [0.3, 0, 0.2] },
  },
} satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;
