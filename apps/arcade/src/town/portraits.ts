import { POSES } from '../art/cast/poses.ts';
import { bust, photograph, type Portrait } from '../art/portrait.ts';
import type { Stage } from '../stage/stage.ts';

const portraits = import.meta.glob<() => Portrait>('../games/*/portrait.ts', { eager: true, import: 'portrait' });
const drawn = new Map<string, string>();

/** The URL of a game's picture, from the `portrait.ts` in its folder. The sheriff stands in for a game without one. */
export function drawPortrait(stage: Stage, gameId: string): string {
  let url = drawn.get(gameId);
  if (!url) {
    const portrait = portraits[`../games/${gameId}/portrait.ts`]?.() ?? bust('sheriff', POSES.idle);
    drawn.set(gameId, (url = photograph(stage, portrait)));
  }
  return url;
}
