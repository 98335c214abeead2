import { lerp } from '@sundown/core';
import type { Vector3 } from 'three';
import { STEP } from '../../../contract.ts';
import type { Play, ViewSetup } from '../../../presentation.ts';
import type { Rally } from '../../rules/simulation.ts';
import type { RallyEvent } from '../../rules/world/events.ts';
import type { RallyOptions } from '../../rules/world/options.ts';
import type { RaceWorld } from '../../rules/world/race-world.ts';
import type { Spot } from '../../tracks/track.ts';

export type RallyPlay = Play<RallyOptions, Rally>;
export type RallySetup = ViewSetup<RallyOptions>;

/** One frame, as the view's systems see it. */
export interface RaceFrame {
  race: RaceWorld;
  events: readonly RallyEvent[];
  /** Earlier events that were wrongly guessed. */
  withdrawn?: readonly RallyEvent[];
  /** How far from its pose an entity is drawn, while it eases to a corrected place. */
  offsetOf?(this: void, entity: number): Spot | undefined;
  /** The seat that each viewport's camera follows. */
  viewed: readonly number[];
  /** How far to blend from `LastPose` to `Pose`. */
  alpha: number;
  /** Milliseconds to animate by, slow motion included, and their sum so far. */
  elapsed: number;
  clock: number;
  /** True once the rules have ended and stand still. */
  isOver: boolean;
  /** Milliseconds since then, in which hazards and ghosts run on. */
  overFor?: number;
}

/** The race clock at the moment that is drawn. */
export const raceTime = ({ race, alpha, overFor = 0 }: RaceFrame) => race.state.time - STEP * (1 - alpha) + overFor;

/** Where an entity is drawn, between the rules' last two steps. */
export function blendPosition(
  { race: { Pose, LastPose }, alpha, offsetOf }: RaceFrame,
  entity: number,
  target: Vector3,
): Vector3 {
  target.set(
    lerp(LastPose.x[entity], Pose.x[entity], alpha),
    lerp(LastPose.y[entity], Pose.y[entity], alpha),
    lerp(LastPose.z[entity], Pose.z[entity], alpha),
  );
  const offset = offsetOf?.(entity);
  return offset ? target.add(offset) : target;
}
