import type { Flat } from '../geometry.ts';
import type { MOST } from '../limits.ts';

export type FaultId =
  // The numbers alone. With any of these the plan has no shape, and nothing else is checked.
  | 'malformed'
  | 'too-many'
  | 'too-few-corners'
  | 'out-of-range'
  | 'medals-out-of-order'
  // The corners. The same goes for these.
  | 'corners-too-close'
  | 'arcs-overlap'
  | 'lap-too-short'
  | 'lap-too-long'
  // The road.
  | 'bend-too-tight'
  | 'hill-too-steep'
  | 'roads-too-close'
  | 'grid-in-bend'
  // Anything that is placed on it.
  | 'outside-lap'
  | 'too-short'
  | 'too-long'
  | 'too-near-start'
  | 'overlap'
  | 'on-bridge'
  | 'under-bridge'
  | 'in-bend'
  // One kind of thing.
  | 'ramp-too-steep'
  | 'gorge-too-wide'
  | 'fork-too-short'
  | 'fork-too-sharp'
  | 'fork-too-wide'
  | 'fork-uneven'
  | 'fork-blocked'
  | 'hazard-blocked'
  | 'hazard-too-often';

export type List = keyof typeof MOST;

/** Something wrong with a plan. */
export interface Fault {
  id: FaultId;
  /** The entry that it concerns, and the field of that entry or of the plan, as far as there is one. */
  list?: List;
  index?: number;
  field?: string;
  /** Where to show it on the map. */
  at?: Flat;
}
