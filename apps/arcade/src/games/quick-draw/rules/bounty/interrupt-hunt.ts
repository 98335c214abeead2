import { PAUSE } from '@sundown/core';
import { hasSeen } from '../cues/cue.ts';
import { holsterOnPause } from '../street/holster-on-pause.ts';
import { shootPlayer } from '../street/return-fire.ts';
import { isSpoiled, standingFigures } from '../street/street.ts';
import { blastPlayer } from './burn-fuses.ts';
import { breakFree } from './fight-boss.ts';
import type { Hunt } from './hunt.ts';
import { stickOf } from './sticks.ts';

function hasStickComingBack(hunt: Hunt, figure: number): boolean {
  const stick = stickOf(hunt, figure);
  return hunt.switches.returnedStickFliesOn && stick !== undefined && hunt.Stick.place[stick] === 'returned';
}

function strike(hunt: Hunt, figure: number) {
  if (hunt.Figure.role[figure] !== 'thrower') return shootPlayer(hunt, figure, hunt.clock.now);
  hunt.events.push({ type: 'blast', lane: hunt.Figure.lane[figure], reach: 0 });
  blastPlayer(hunt, figure, hunt.clock.now);
}

/** A pause is forgiven as in Classic, but only once for each figure, and it gives no time to aim at a boss. */
export function interruptHunt(hunt: Hunt) {
  const { stop, Figure, switches } = hunt;
  if (stop.action?.type !== PAUSE) return;
  for (const figure of standingFigures(hunt)) {
    if (switches.pauseFreesBoss && Figure.stance[figure] === 'stunned') {
      hunt.stuns.remove(figure);
      breakFree(hunt, figure, hunt.clock.now);
    }
    const isSecondEscape = isSpoiled(hunt, figure) && hasSeen(hunt, figure) && !hasStickComingBack(hunt, figure);
    if (switches.secondPauseCostsLife && isSecondEscape) strike(hunt, figure);
  }
  holsterOnPause(hunt, (figure) => Figure.stance[figure] === 'stunned' || hasStickComingBack(hunt, figure));
}
