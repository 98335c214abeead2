import { addCorner } from '../editor/model/corners.ts';
import { entriesOf, isFull, middleOf } from '../editor/model/parts.ts';
import { planOf, roadOf } from '../editor/model/road.ts';
import { addThing, THINGS } from '../editor/model/things.ts';
import { checkPlan } from '../tracks/check/check-plan.ts';
import { MOST } from '../tracks/limits.ts';
import { LANDMARK_KINDS, SPANNING_LANDMARKS } from '../tracks/look.ts';
import { everything } from './everything.ts';

const CORNERS = 20;

const isSound = (design) => checkPlan(planOf(design)).length === 0;

/** A long track of twenty corners that can be raced, with as much of everything as the editor finds room for. */
export function crowded() {
  let design = { ...everything, name: 'Crowded' };
  while (design.corners.length < CORNERS) {
    const straights = roadOf(design).legs.map(({ straight }) => straight);
    design = straights
      .sort((one, other) => other.to - other.from - (one.to - one.from))
      .map((straight) => addCorner(design, middleOf(straight)))
      .find(isSound);
  }
  for (let round = 0; round < 6; round++) {
    for (const [name, { list }] of Object.entries(THINGS)) {
      if (isFull(design, list)) continue;
      const next = addThing(design, name, (entriesOf(design, list).length * 410 + 100) % roadOf(design).length);
      if (isSound(next)) design = next;
    }
  }
  const kinds = LANDMARK_KINDS.slice(SPANNING_LANDMARKS.length);
  const landmarks = Array.from({ length: MOST.landmarks }, (_, index) => ({
    kind: kinds[index % kinds.length],
    distance: 20 + 70 * index,
    offset: index % 2 ? 36 : -36,
  }));
  return { ...design, look: { ...design.look, landmarks } };
}
