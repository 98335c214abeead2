import type { Side, TrackPlan } from './plan.ts';

/** Unlike a minus sign, it leaves 0 as it is. */
const flip = <Value extends number>(value: Value) => (0 - value) as Value;

/** The same track with left and right changed over. It keeps the plan's key. */
export function mirrorPlan(plan: TrackPlan): TrackPlan {
  const { corners, patches, ledges, hazards, look } = plan;
  return {
    ...plan,
    corners: corners.map((corner) => ({ ...corner, x: flip(corner.x) })),
    patches: patches.map((patch) => ({ ...patch, left: flip(patch.right), right: flip(patch.left) })),
    ledges: ledges.map((ledge) => ({ ...ledge, side: flip(ledge.side) })),
    hazards: hazards.map((hazard) => ({ ...hazard, side: flip<Side>(hazard.side) })),
    look: { ...look, landmarks: look.landmarks.map((landmark) => ({ ...landmark, offset: flip(landmark.offset) })) },
  };
}
