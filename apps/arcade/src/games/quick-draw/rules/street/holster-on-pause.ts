import { PAUSE } from '@sundown/core';
import { hasSeen } from '../cues/cue.ts';
import { giveMoments } from './moments.ts';
import { standingFigures, type Street } from './street.ts';

/** A pause buys no time: everyone waits for a new moment, and a draw that was seen is worth the least. */
export function holsterOnPause(street: Street, carriesOn = (_figure: number) => false) {
  const { action, Figure } = street;
  // A guard keeps to the watch, or pausing would keep the safe open for ever.
  if (action?.type !== PAUSE || street.phase !== 'live' || street.round.kind === 'safe') return;
  const figures = standingFigures(street).filter((figure) => !carriesOn(figure));
  for (const figure of figures) Figure.spoiled[figure] ||= hasSeen(street, figure);
  giveMoments(street, figures, street.now);
}
