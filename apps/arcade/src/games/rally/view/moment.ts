import { lerp } from '@sundown/core';
import type { Vector3 } from 'three';
import type { Play } from '../../presentation.ts';
import type { RallyEvent } from '../rules/events.ts';
import type { RallyOptions } from '../rules/options.ts';
import type { Race } from '../rules/race.ts';
import type { Rally } from '../rules/rally.ts';

export type RallyPlay = Play<RallyOptions, Rally>;

/** One frame, as the view's systems see it. */
export interface Moment {
  race: Race;
  events: readonly RallyEvent[];
  /** How far to blend from `LastPose` to `Pose`. */
  alpha: number;
  /** Milliseconds to animate by, slow motion included, and their sum so far. */
  elapsed: number;
  clock: number;
  /** True once the rules have ended and stand still. */
  isOver: boolean;
}

/** Where an entity is drawn, between the rules' last two steps. */
export function blendPosition({ race: { Pose, LastPose }, alpha }: Moment, entity: number, target: Vector3): Vector3 {
  return target.set(
    lerp(LastPose.x[entity], Pose.x[entity], alpha),
    lerp(LastPose.y[entity], Pose.y[entity], alpha),
    lerp(LastPose.z[entity], Pose.z[entity], alpha),
  );
}
