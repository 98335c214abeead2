import type { Random } from '@sundown/core';
import type { Location } from '../tracks/locate.ts';
import type { Controls } from './controls.ts';
import { createPoses } from './pose.ts';
import type { Entrant } from './roster.ts';

/* Lengths are metres, speeds metres a second, angles radians and times milliseconds of the race clock. */

export type ItemKind = 'lasso' | 'dynamite' | 'star' | 'chili';
export type BoostSource = 'start' | 'drift' | 'spur' | 'chili' | 'dash' | 'trick' | 'lasso';
export type Warning = 'wrong-way' | 'missed-checkpoint';

export interface Input {
  held: Controls;
  /** Above 0 for each control that went down in this step, even if it came up again. */
  pressed: Controls;
  autoAccelerate: boolean;
  /** When the accelerator or the drift key last went down. */
  revvedAt: number;
  /** Whether that earned a start boost that is still to be given. */
  timedStart: boolean;
  /** Set when a pause lets go of the item key: lit dynamite stays in the hand until the key is used again. */
  keepsStick: boolean;
  /** Set when a pause lets go of the drift key: a slide goes on until then. */
  keepsDriftUntil: number;
}

export interface Motion {
  /** Along `course`; negative in reverse. */
  speed: number;
  /** The heading of travel. The nose, `Pose.heading`, points inside it in a drift. */
  course: number;
  /** The unit vector of `course`. */
  forwardX: number;
  forwardZ: number;
  /** How far the nose points to the left of `course`. */
  slip: number;
  /** What is left to turn of a spin-out. It is no part of the pose, so that a camera can ignore it. */
  spin: number;
  /** Radians a second, positive to the right. */
  turnRate: number;
  /** Upwards. */
  climb: number;
  /** What is left of the last bump, on top of the kart's own speed. */
  shoveX: number;
  shoveZ: number;
  /** Where the wheel is, from −1 (left) to 1 (right). */
  steer: number;
  /** From 0 to 1. Also tells the engine's note before GO. */
  throttle: number;
  /** How the kart left the ground, until it lands. */
  flight: 'hop' | 'jump' | undefined;
  /** Whether the driver has done a trick in this jump. */
  tricked: boolean;
  /** Whether it is rubbing along a wall. */
  scraping: boolean;
}

interface Drift {
  /** −1 in a drift to the left, 1 to the right, else 0. */
  direction: number;
  charge: number;
  /** From 0 to 3: the boost that letting go would give. */
  tier: number;
}

interface Boost {
  /** Undefined unless it is boosting. */
  source: BoostSource | undefined;
  /** Whether it is on a dash plate, which boosts once. */
  onPlate: boolean;
}

interface Pocket {
  item: ItemKind | undefined;
  /** True while a crate's item is still being drawn, and can't be used. */
  rolling: boolean;
}

interface Progress {
  /** Along the centre line since the start line, over all laps; less whatever was driven backwards. */
  travelled: number;
  /** Where `travelled` stood when the kart last made headway. */
  milestone: number;
  warning: Warning | undefined;
  /** True from a rescue until the kart may drive again. */
  rescuing: boolean;
  /** Anything but `racing` drives itself. */
  status: 'racing' | 'finished' | 'retired';
}

/** How well a computer drives. */
export interface Skill {
  /** From seeing to acting. */
  reaction: number;
  /** The share of its kart's top speed that it is content with. */
  pace: number;
  /** How much of that it gives up when far ahead of every person, or adds when far behind. */
  mercy: number;
  /** The share of bends that it drifts, and of chances (a start, a trick, a spur, a shortcut) that it takes. */
  flair: number;
  /** The mean time between its mistakes. */
  focus: number;
}

/** The mind of a computer driver. */
export interface Pilot {
  skill: Skill;
  random: Random;
  /** Decisions on their way to the hands, oldest first. */
  pending: Controls[];
  /** How far to the right of the racing line it is driving, and would like to on a clear road. */
  lane: number;
  favouriteLane: number;
  /** Whether it feels like drifting and spurring just now. */
  daring: boolean;
  /** How far to the right its present mistake takes it; usually 0. */
  blunder: number;
  /** Whether it is taking the shortcut. */
  cutting: boolean;
  /** The side of the drift, and the rate of turn, that it last decided on. */
  slide: number;
  intent: number;
}

interface Crate {
  /** False from being broken until it comes back. */
  whole: boolean;
}

/** A lit stick of dynamite. In a hand, its pose follows the kart. */
interface Stick {
  state: 'held' | 'flying' | 'lying';
  /** The kart that holds it, or that threw it. */
  owner: number;
  /** The kart that it was caught from, and will be thrown back at. */
  sender: number | undefined;
  velocityX: number;
  velocityY: number;
  velocityZ: number;
}

/** A lasso in use. Its pose is the loop's, and the rope runs from there to its owner. */
interface Rope {
  state: 'flying' | 'pulling' | 'returning';
  owner: number;
  /** The kart that it was thrown at, if any was in reach. */
  target: number | undefined;
}

/** Each component is an array of records, indexed by entity. Poses are columns, because the core's tools read them so. */
export function createComponents() {
  return {
    /** Karts, crates, sticks and ropes. A kart's is on the ground between its wheels. */
    Pose: createPoses(),
    /** The pose a step ago, to blend from. After a rescue it equals the new one. */
    LastPose: createPoses(),
    /** Karts and sticks: the ground beneath. */
    Ground: [] as Location[],
    Entrant: [] as Entrant[],
    Input: [] as Input[],
    Motion: [] as Motion[],
    Drift: [] as Drift[],
    Boost: [] as Boost[],
    /** From 0 to 1: how deep a kart is in another's slipstream. At 1 its spur fills twice as fast. */
    Slipstream: [] as { depth: number }[],
    Pocket: [] as Pocket[],
    Progress: [] as Progress[],
    Pilot: [] as Pilot[],
    Crate: [] as Crate[],
    Stick: [] as Stick[],
    Rope: [] as Rope[],
  };
}
