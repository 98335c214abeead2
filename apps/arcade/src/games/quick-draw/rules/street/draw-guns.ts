import { takeDue } from '../base/timers.ts';
import { raiseCue } from '../cues/cue.ts';
import { standingFigures, type Street } from './street.ts';

/** Those whose moment has come make their move. */
export function drawGuns(street: Street) {
  const { Figure, player } = street;
  if (street.stop.due.length === 0) return;
  for (const figure of standingFigures(street)) {
    if (Figure.stance[figure] !== 'waiting' || takeDue(street, figure) === undefined) continue;
    const role = Figure.role[figure];
    Figure.stance[figure] = 'drawn';
    street.events.push({ type: 'draw', lane: Figure.lane[figure], role });
    // Townsfolk need no answer, and a thrower's cue is the lob.
    if (role === 'townsfolk' || role === 'thrower') continue;
    raiseCue(street, street.flow.round.window, [{ entity: figure, player }]);
  }
}
