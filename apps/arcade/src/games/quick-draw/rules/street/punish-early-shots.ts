import { GUNMEN } from '../base/roles.ts';
import { reactionTo } from '../cues/cue.ts';
import { holsterAll, loseLife, setStance, targetOf } from './shots.ts';
import type { Street } from './street.ts';

/** A shot made before the draw was on the screen costs a life. Its target falls, but a boss dodges and regroups. */
export function punishEarlyShots(street: Street) {
  const target = targetOf(street, ...GUNMEN, 'thrower');
  if (!target) return;
  const { figure, lane, at } = target;
  const [role, stance] = [street.Figure.role[figure], street.Figure.stance[figure]];
  const isUnseen = stance === 'drawn' && role !== 'thrower' && reactionTo(street, figure, at) < 0;
  if (stance !== 'waiting' && !isUnseen) return;
  if (role === 'boss') holsterAll(street);
  else setStance(street, figure, 'down');
  loseLife(street, 'tooSoon', lane, at);
}
