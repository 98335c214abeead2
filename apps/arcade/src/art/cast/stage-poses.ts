import { POSES, type LimbPose, type Pose } from './poses.ts';

// oxfmt-ignore
const LIMB = {
  ahead:    [[0.3, -0.7, 0.7],   [0, 0.1, 1]],
  behind:   [[0.45, -0.8, -0.6], [0.1, -1, 0.2]],
  stepping: [[0.15, -0.7, 0.8],  [0.05, -1, 0]],
  pushing:  [[0.15, -1, -0.45],  [0.05, -0.6, -0.9]],
  apart:    [[0.7, -0.5, 0.7],   [0.3, 0.5, 0.9]],
  together: [[0.2, -0.45, 0.9],  [-0.85, 0.45, 0.6]],
  aloft:    [[1, 0.65, 0.35],    [0.55, 1, 0.35]],
  toBrim:   [[1, 0.4, 0.6],      [-0.1, 1, 0.6]],
  stamping: [[0.5, -0.3, 0.9],   [0.1, -1, -0.1]],
  planted:  [[0.5, -1, 0.14],    [0.1, -1, -0.14]],
} satisfies Record<string, LimbPose>;

const [ON_HIP] = POSES.wave.arms;
const CLASPED = [LIMB.together, LIMB.together] as const;

export const STAGE_POSES = {
  walk: {
    mood: 'happy',
    arms: [LIMB.ahead, LIMB.behind],
    legs: [LIMB.pushing, LIMB.stepping],
    lean: [0.12, 0.12, 0],
    sway: { period: 420, arms: [LIMB.behind, LIMB.ahead], legs: [LIMB.stepping, LIMB.pushing], lean: [0.12, -0.12, 0] },
  },
  proud: {
    mood: 'happy',
    arms: [ON_HIP, ON_HIP],
    lean: [-0.08, 0, 0],
    look: [-0.06, -0.15, 0],
    sway: { period: 3400, look: [-0.06, 0.15, 0] },
  },
  salute: { mood: 'joyful', arms: [ON_HIP, LIMB.toBrim], legs: POSES.cheer.legs, look: [0, 0, 0.12] },
  fume: {
    mood: 'angry',
    arms: POSES.hover.arms,
    legs: [LIMB.planted, LIMB.planted],
    lean: [0.15, 0, 0.06],
    sway: { period: 380, legs: [LIMB.planted, LIMB.stamping], lean: [0.1, 0, -0.06] },
  },
  hope: { ...POSES.handsUp, arms: CLASPED },
  clap: {
    mood: 'happy',
    arms: [LIMB.apart, LIMB.apart],
    sway: { period: 360, arms: CLASPED, lean: [0.04, 0, 0] },
  },
  laugh: {
    mood: 'joyful',
    arms: [ON_HIP, ON_HIP],
    lean: [-0.25, 0, 0],
    look: [-0.25, 0, 0],
    sway: { period: 340, lean: [-0.05, 0, 0], look: [-0.05, 0, 0], lift: 0.08 },
  },
  offer: { mood: 'joyful', arms: [ON_HIP, LIMB.ahead], lean: [0.12, 0, 0] },
  receive: { mood: 'happy', arms: [LIMB.ahead, LIMB.ahead] },
  triumph: {
    mood: 'joyful',
    arms: [POSES.cheer.arms[0], LIMB.aloft],
    legs: POSES.cheer.legs,
    look: [-0.08, 0, 0.08],
    sway: { period: 760, arms: [LIMB.aloft, LIMB.aloft], legs: POSES.cheer.sway.legs, lift: 0.3 },
  },
} satisfies Record<string, Pose>;
