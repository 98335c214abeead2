import type { Random } from '@sundown/core';
import type { Level } from '../../../contract.ts';
import type { Location } from '../../tracks/locate.ts';
import type { Controls } from './controls.ts';
import { createPoses } from './pose.ts';

/* Lengths are metres, speeds metres a second, angles radians and times milliseconds of the race clock. */

export type ItemKind = 'lasso' | 'dynamite' | 'star' | 'chili';
export type BoostSource = 'start' | 'drift' | 'spur' | 'chili' | 'dash' | 'trick' | 'lasso';
export type Warning = 'wrong-way' | 'missed-checkpoint';

export interface Input {
  held: Controls;
  /** A bit for each control that went down in this step, even if it came up again: see `wasPressed`. */
  pressed: number;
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
  /** How the kart left the ground, until it lands. A `fall` ends in a rescue. */
  flight: 'hop' | 'jump' | 'fall' | undefined;
  /** Whether the driver has done a trick in this jump. */
  tricked: boolean;
  /** Whether it is rubbing along a wall. */
  scraping: boolean;
  /** How far it reaches over an open edge, or still into the fence that follows one. */
  overhang: number;
  /** When it last touched a hazard. */
  struckAt: number;
}

interface Drift {
  /** −1 in a drift to the left, 1 to the right, else 0. */
  direction: number;
  /** From 0 to 3: the boost that letting go would give. */
  tier: number;
}

interface Boost {
  /** Undefined unless it is boosting. */
  source: BoostSource | undefined;
  /** Whether it is on a dash plate, which boosts once. */
  onPlate: boolean;
}

interface ItemSlot {
  item: ItemKind | undefined;
}

interface Travel {
  /** Along the centre line since the start line, over all laps; less whatever was driven backwards. */
  travelled: number;
  /** Where `travelled` stood when the kart last made headway. */
  milestone: number;
  warning: Warning | undefined;
}

/** How well a computer drives. */
export interface Skill {
  /** From seeing to acting. */
  reaction: number;
  /** The share of its kart's top speed that it is content with. */
  pace: number;
  /** How much of that it gives up when far ahead of every person, or adds when far behind. */
  catchUp: number;
  /** The share of bends that it drifts, and of chances (a start, a trick, a spur, a fork) that it takes. */
  flair: number;
  /** The mean time between its mistakes. */
  focus: number;
  /** How far ahead it sees a hazard coming. */
  foresight: number;
}

/** What a computer driver remembers. */
export interface Pilot {
  level: Level;
  /** The share of top speed that it aims for: its level's, less its character's handicap. */
  pace: number;
  random: Random;
  /** Inputs waiting out the reaction delay, packed, oldest first. */
  pending: number[];
  /** How far to the right of the racing line it is driving, and would like to on a clear road. */
  lane: number;
  favouriteLane: number;
  /** Whether it feels like drifting and spurring just now. */
  daring: boolean;
  /** Whether it is going all out after a person who leads. */
  chasing: boolean;
  /** How far to the right its present mistake takes it; usually 0. */
  blunder: number;
  /** Whether it is taking the fork that is coming. */
  cutting: boolean;
  /** The offset that it makes for, and the speed that it keeps below, to miss a hazard. */
  dodge: number | undefined;
  speedLimit: number;
  /** The side of the drift, and the rate of turn, that it last decided on. */
  slide: number;
  intent: number;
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

/** Each is a tag, an array of records or a record of arrays, indexed by entity. A timer that runs is a component too. */
export function createComponents() {
  return {
    /** Karts, crates, sticks and ropes. A kart's is on the ground between its wheels. */
    Pose: createPoses(),
    /** The pose a step ago, to blend from. After a rescue it equals the new one. */
    LastPose: createPoses(),
    /** Karts, sticks and ropes: the ground beneath. */
    Ground: [] as Location[],
    Kart: { seat: [] as number[] },
    /** A kart of a person's seat, also while a computer drives it. */
    Person: {},
    /** A kart that has neither finished nor retired. */
    Racing: {},
    Input: [] as Input[],
    Motion: [] as Motion[],
    Drift: [] as Drift[],
    Boost: [] as Boost[],
    /** From 0 to 1: how deep a kart is in another's slipstream. At 1 its spur fills twice as fast. */
    Slipstream: { depth: [] as number[] },
    ItemSlot: [] as ItemSlot[],
    Travel: [] as Travel[],
    /** A kart that a computer drives. */
    Pilot: [] as Pilot[],
    /** Where it lies on the track. */
    Crate: { distance: [] as number[], offset: [] as number[] },
    /** Sticks and ropes, numbered as they are made. Ids are used again, so they don't tell which is older. */
    Prop: { serial: [] as number[] },
    Stick: [] as Stick[],
    Rope: [] as Rope[],
  };
}
