import { createCamera } from '../../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { Frame } from '../../../presentation.ts';
import type { Duel } from '../../rules/duel/duel.ts';
import type { QuickDraw, State } from '../../rules/modes.ts';
import { chestOf } from '../event-effects.ts';
import type { SceneParts } from '../scene-parts.ts';
import { frameCloseUp } from './camera.ts';
import { finishCloseUp, finisherOf, openingCloseUp, type CloseUp } from './close-ups.ts';

/** Real milliseconds. */
const SLOW_FINISH = { freeze: 120, speed: 0.2, slowFor: 1580 };

/** Whoever stands this many metres further forward, as in an upright screen's wedge, is left out of a close-up. */
const IN_THE_WAY = 1.5;

/** Cuts to a duel's close-ups. They have a camera of their own, so taps and buttons still go by the wide picture. */
export function createShowdown(parts: SceneParts) {
  const camera = createCamera();
  let sinceFinish = Infinity;

  function beginFinish(duel: Duel, winner: number) {
    sinceFinish = 0;
    parts.clock.freeze(SLOW_FINISH.freeze);
    parts.clock.slow(SLOW_FINISH.speed, SLOW_FINISH.slowFor);
    const { times } = duel.flow.rounds.at(-1)!;
    const muzzle = times[winner] !== null && parts.figures.inLane(winner)?.actor.muzzle(1);
    if (!muzzle) return;
    for (const [seat, time] of times.entries()) {
      if (seat !== winner && time !== 'falseStart') parts.effects.tracer(muzzle, chestOf(parts, seat));
    }
  }

  return {
    reset() {
      sinceFinish = Infinity;
    },
    /** This frame's close-up, if it has one. */
    update(state: State, { events, elapsed, screen }: Frame<QuickDraw>): CloseUp | undefined {
      if (state.mode !== 'duel') return undefined;
      sinceFinish += elapsed;
      const winner = events.some(({ type }) => type === 'decided') ? finisherOf(state) : undefined;
      if (winner !== undefined) beginFinish(state, winner);
      if (prefersReducedMotion() || screen === 'setup' || screen === 'results') return undefined;
      return openingCloseUp(state) ?? finishCloseUp(state, sinceFinish);
    },
    /** Call it once the figures have been shown and moved for this frame. */
    cameraFor(closeUp: CloseUp | undefined, frame: Frame<QuickDraw>) {
      const actor = closeUp && parts.figures.inLane(closeUp.seat)?.actor;
      if (!actor) return parts.camera;
      const { spots } = parts.framing;
      const spot = spots[closeUp.seat];
      for (const [seat, { position }] of spots.entries()) {
        if (position.z > spot.position.z + IN_THE_WAY) parts.figures.inLane(seat)!.actor.object.visible = false;
      }
      frameCloseUp(camera, closeUp, actor, spot, frame);
      return camera;
    },
  };
}
