import { takeDue } from '../cues/clocks.ts';
import { raiseCue } from '../cues/cue.ts';
import type { Street } from './street.ts';

/** Those whose moment has come make their move. */
export function drawGuns(street: Street) {
  const { Figure } = street;
  for (const figure of street.figures) {
    if (Figure.stance[figure] !== 'waiting' || takeDue(street, figure) === undefined) continue;
    const role = Figure.role[figure];
    Figure.stance[figure] = 'drawn';
    street.events.push({ type: 'draw', lane: Figure.lane[figure], role });
    // Townsfolk need no answer, and a thrower's cue is the lob.
    if (role !== 'townsfolk' && role !== 'thrower') raiseCue(street, figure, street.round.window);
  }
}
