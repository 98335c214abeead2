import { PAUSE } from '@sundown/core';
import { addComponent } from 'bitecs';
import { hasSeen } from '../cues/cue.ts';
import { scheduleDraws } from './schedule-draws.ts';
import { standingFigures, type Street } from './street.ts';

/** A pause buys no time: everyone waits for a new moment, and a draw that was seen is worth the least. */
export function holsterOnPause(street: Street, carriesOn = (_figure: number) => false) {
  const { action } = street.stop;
  // A guard keeps to the watch, or pausing would keep the safe open for ever.
  if (action?.type !== PAUSE || street.flow.phase !== 'live' || street.flow.round.kind === 'safe') return;
  const figures = standingFigures(street).filter((figure) => !carriesOn(figure));
  for (const figure of figures) if (hasSeen(street, figure)) addComponent(street.world, figure, street.Spoiled);
  scheduleDraws(street, figures, street.clock.now);
}
