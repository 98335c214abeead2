import { phaseEndedAt } from '../base/timers.ts';
import { scheduleDraws } from './schedule-draws.ts';
import { figuresOf, type Street } from './street.ts';

export function startRound(street: Street) {
  const at = phaseEndedAt(street, 'entrance');
  if (at === undefined) return;
  street.flow.phase = 'live';
  street.flow.flawless = true;
  if (street.flow.round.kind === 'wave') street.flow.wave++;
  scheduleDraws(street, figuresOf(street), at);
  street.events.push({ type: 'start' });
}
