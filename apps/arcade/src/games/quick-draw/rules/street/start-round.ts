import { phaseEndedAt } from '../cues/clocks.ts';
import { giveMoments } from './moments.ts';
import type { Street } from './street.ts';

export function startRound(street: Street) {
  const at = phaseEndedAt(street, 'entrance');
  if (at === undefined) return;
  street.phase = 'live';
  street.flawless = true;
  if (street.round.kind === 'wave') street.wave++;
  giveMoments(street, street.figures, at);
  street.events.push({ type: 'start' });
}
