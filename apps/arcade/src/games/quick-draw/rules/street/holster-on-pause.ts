import { PAUSE } from '@sundown/core';
import { reactionTo } from '../cues/cue.ts';
import { giveMoments } from './moments.ts';
import { standingFigures, type Street } from './street.ts';

/** A pause buys no time: everyone waits for a new moment, and a draw that was seen is worth the least. */
export function holsterOnPause(street: Street) {
  const { action, Figure } = street;
  // A guard keeps to the watch, or pausing would keep the safe open for ever.
  if (action?.type !== PAUSE || street.phase !== 'live' || street.round.kind === 'safe') return;
  const figures = standingFigures(street).filter((figure) => Figure.stance[figure] !== 'stunned');
  for (const figure of figures) Figure.spoiled[figure] ||= reactionTo(street, figure, street.now) >= 0;
  giveMoments(street, figures, street.now);
}
