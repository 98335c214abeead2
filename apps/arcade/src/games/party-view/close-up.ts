import { clamp, ease, lerp, tween } from '@sundown/core';
import type { PerspectiveCamera, Vector3 } from 'three';
import { projectToPage } from '../../stage/lens.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import type { Rect } from '../../stage/viewport.ts';
import { winnersOf, type PartyResult } from '../common/party/party.ts';

/** Milliseconds. It waits for the last blast or shot to be seen. */
const PUSH_IN = { delay: 700, duration: 750, ease: ease.inOutSine };
/** The share of the clear height that the winner comes to fill, how far down it they stand, and the most magnification. */
const SHOT = { share: 0.5, down: 0.64, mostZoom: 2.3 };

/** Where a seat's figure is: its feet, then its hat. */
type FigureSpan = (seat: number) => readonly Vector3[];

/** Closes in on a game's only winner, by the lens alone, so that nothing comes into view that was not built. */
export function createCloseUp(spanOf: FigureSpan) {
  let age = 0;
  /** Call it on every frame, just after `fitLens`. */
  return (camera: PerspectiveCamera, area: Rect, clear: Rect, result: PartyResult | undefined, elapsed: number) => {
    const winners = result ? winnersOf(result) : [];
    age = result ? age + elapsed : 0;
    if (winners.length !== 1 || prefersReducedMotion()) return;
    const share = tween(age, PUSH_IN);
    const [feet, hat] = spanOf(winners[0]).map((point) => projectToPage(camera, area, point));
    const zoom = lerp(1, clamp((SHOT.share * clear.height) / (feet.y - hat.y), 1, SHOT.mostZoom), share);
    const view = camera.view!;
    const offset = (from: number, to: number, start: number, size: number) =>
      clamp(from - start - (lerp(from, to, share) - start) / zoom, 0, size - size / zoom);
    camera.setViewOffset(
      view.fullWidth,
      view.fullHeight,
      view.offsetX + offset(feet.x, clear.x + clear.width / 2, area.x, area.width),
      view.offsetY + offset((feet.y + hat.y) / 2, clear.y + SHOT.down * clear.height, area.y, area.height),
      view.width / zoom,
      view.height / zoom,
    );
  };
}
