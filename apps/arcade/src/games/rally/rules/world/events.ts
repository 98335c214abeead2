import type { HazardKind } from '../../tracks/plan.ts';
import type { Point } from '../../tracks/track.ts';
import type { BoostSource, ItemKind, Warning } from './components.ts';

export type Cause = Exclude<ItemKind, 'chili'> | HazardKind;

/** What happens to a kart. Times are on the race clock; `force` runs from 0 to 1. */
export type KartEvent =
  | { type: 'hop' | 'jump' | 'trick' | 'drift-start' | 'spur-ready' | 'slipstream' | 'rescue' }
  /** `fall`: over an edge or short of a gorge's rim. A `rescue` follows. */
  | { type: 'fall' }
  /** Into a ford or mud. */
  | { type: 'splash'; surface: 'water' | 'mud'; force: number }
  /** A hazard met the kart. `spin`, `blocked` or `shrugged` follows. */
  | { type: 'struck'; hazard: HazardKind }
  | { type: 'retire'; isTimeUp: boolean }
  | { type: 'drift-tier'; tier: number }
  /** `tier` is 0 unless the source is a drift. */
  | { type: 'boost'; source: BoostSource; tier: number; duration: number }
  | { type: 'land' | 'wall'; force: number }
  | { type: 'bump'; other: number; force: number }
  | { type: 'warning'; warning: Warning }
  /** `index` counts every gate since the start, from 0, and so finds the same split in a ghost's result. */
  | { type: 'checkpoint'; index: number; time: number }
  /** Also for the last lap, just before `finish`. `lap` counts from 1. */
  | { type: 'lap'; lap: number; lapTime: number }
  | { type: 'finish'; time: number; place: number }
  | { type: 'crate'; crate: number }
  | { type: 'item-ready' | 'item-used'; item: ItemKind }
  | { type: 'lasso-hit'; target: number }
  | { type: 'lasso-miss' | 'stick-thrown' | 'stick-caught' }
  /** `kart` threw the stick, or held it. */
  | { type: 'blast'; at: Point; radius: number }
  /** After a hazard, `by` is the kart itself. */
  | { type: 'spin'; by: number; duration: number }
  /** Who did what to the kart. It is apart from the blow's own events, so that a room can wait to be sure of it. */
  | { type: 'hit'; by: number; cause: Cause; isBlocked: boolean }
  /** A hit did nothing: `blocked` by a tin star, or `shrugged` off after too many. */
  | { type: 'blocked' | 'shrugged' | 'shield-end' };

export type RallyEvent =
  | (KartEvent & { kart: number })
  /** `next-race`: the karts of another race or heat are lined up. */
  | { type: 'go' | 'race-over' | 'next-race' }
  /** The rest of the race ran within this step, so every kart is somewhere else. */
  | { type: 'skipped' };
