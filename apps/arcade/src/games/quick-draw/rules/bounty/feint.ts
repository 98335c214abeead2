import { standingFigures } from '../street/street.ts';
import type { Hunt } from './hunt.ts';

/** Milliseconds kept clear before a twitch and after it, so that it is never mistaken for the draw that follows. */
const CLEAR = 450;

/** Feinters twitch now and then while they wait. */
export function feint(hunt: Hunt) {
  const { Figure, feints, timers, random } = hunt;
  const untilDraw = (figure: number) => (Figure.stance[figure] === 'waiting' ? timers.Timer.remaining[figure] : 0);
  for (const { entity, age } of feints.update(hunt.stop.elapsed)) {
    if (untilDraw(entity) + age >= CLEAR) hunt.events.push({ type: 'feint', lane: Figure.lane[entity] });
  }
  if (!hunt.flow.round.roles.includes('feinter')) return;
  for (const figure of standingFigures(hunt)) {
    if (Figure.role[figure] !== 'feinter' || feints.has(figure) || untilDraw(figure) < 2 * CLEAR) continue;
    feints.add(figure, { duration: random.int(CLEAR, untilDraw(figure) - CLEAR) });
  }
}
