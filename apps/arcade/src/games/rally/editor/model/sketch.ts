// What can be shown of a design, whatever is wrong with it.
import type { Design } from '../../custom/fields.ts';
import { checkPlan } from '../../tracks/check/check-plan.ts';
import type { Fault } from '../../tracks/check/fault.ts';
import { checkSpans } from '../../tracks/check/spans.ts';
import { layOut } from '../../tracks/layout.ts';
import { LAP_LENGTH } from '../../tracks/limits.ts';
import type { TrackPlan } from '../../tracks/plan.ts';
import type { Layout } from '../../tracks/track.ts';
import { entriesOf, isSamePart, PLACED, withEntries } from './parts.ts';
import { planOf, type Road, roadOf } from './road.ts';

export interface Sketch extends Pick<Layout, 'bridges' | 'hazards'> {
  design: Design;
  road: Road;
  faults: readonly Fault[];
}

const without = (design: Design, faults: readonly Fault[]) =>
  PLACED.reduce((rest, list) => {
    const sound = entriesOf(design, list).filter((_, index) => !faults.some((at) => isSamePart(at, { list, index })));
    return withEntries(rest, list, sound);
  }, design);

export function sketchOf(design: Design): Sketch {
  const road = roadOf(design);
  const plan = planOf(design);
  const { bridges, hazards } =
    road.length > LAP_LENGTH.max
      ? { bridges: [], hazards: [] }
      : layOut(planOf({ ...without(design, checkSpans(plan, road)), forks: [] }), road);
  return { design, road, bridges, hazards, faults: checkPlan(plan, road) };
}

/** The plan without whatever has a fault. There is none if the road itself has one. */
export function soundPlanOf(design: Design): TrackPlan | undefined {
  const faults = checkPlan(planOf(design), roadOf(design));
  if (faults.length === 0) return planOf(design);
  return faults.every(({ list }) => list && list !== 'corners') ? soundPlanOf(without(design, faults)) : undefined;
}
