import type { Design } from '../../custom/fields.ts';
import { buildTrack } from '../../tracks/build.ts';
import { customKey } from '../../tracks/custom.ts';
import { buildScenery, type Scenery } from '../../view/scenery/scenery.ts';
import type { Steps } from '../../view/scenery/steps.ts';
import { soundPlanOf } from '../model/sketch.ts';

/** How much of each frame the building may take. */
const SLICE = 8; // ms
/** How long a design must rest: in a drag before its draft scenery is begun, and before all that a race has is. */
const REST = { drag: 100, whole: 1200 }; // ms

/** A design's scenery is first a draft, which is quick, and then whole. */
export type Stage = 'draft' | 'whole' | 'done';

/** All of a design but its name. */
const groundOf = (design: Design) => JSON.stringify({ ...design, name: '' });

/** There is none while the road itself has a fault. */
function* build(design: Design, isDraft: boolean): Steps<Scenery | undefined> {
  const plan = soundPlanOf(design);
  if (!plan) return undefined;
  yield;
  // The key puts the player's own name on the banner. Nobody drives here, so no racing line is needed.
  const track = buildTrack({ ...plan, key: customKey('draft') }, () => []);
  yield;
  return yield* buildScenery(track, { isDraft });
}

/** Keeps the scenery up with a design, a slice in each frame, so that no drag or key has to wait for it. */
export function createLandscape(first: Design, onBuilt: (scenery: Scenery) => void) {
  let shownGround: string | undefined;
  let job = jobFor(first);
  // The first is built at once, as there is nothing to show meanwhile.
  workUntil(Infinity);
  job.rested = REST.whole;

  function jobFor(design: Design) {
    const ground = groundOf(design);
    const stage = (ground === shownGround ? 'whole' : 'draft') as Stage;
    return { design, ground, stage, rested: 0, steps: build(design, stage === 'draft') };
  }

  function workUntil(deadline: number) {
    let step = job.steps.next();
    while (!step.done && performance.now() < deadline) step = job.steps.next();
    if (!step.done) return;
    job.stage = step.value && job.stage === 'draft' ? 'whole' : 'done';
    job.steps = build(job.design, false);
    if (!step.value) return;
    shownGround = job.ground;
    onBuilt(step.value);
  }

  return {
    /** Gives what is still to be built, and whether the scenery has the design's road and all that is on it. */
    keepUp(design: Design, isMidStep: boolean, elapsed: number) {
      if (job.design === design) job.rested += elapsed;
      else job = jobFor(design);
      const rest = { draft: isMidStep ? REST.drag : 0, whole: REST.whole, done: Infinity }[job.stage];
      if (job.rested >= rest) workUntil(performance.now() + SLICE);
      return { stage: job.stage, isTrue: shownGround === job.ground };
    },
  };
}
