// What a time trial is driven against.
import type { Ghost } from '../../presentation.ts';
import { medalsOf } from '../custom/medals.ts';
import { boardFor } from '../rules/results/measures.ts';
import { MEDALS } from '../rules/results/result.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { splitsIn } from '../view/karts/ghost-result.ts';

/** Milliseconds behind a ghost. */
export type Gap = Ghost & { gap: number };

/** At a gate that the player has just passed, from the ghost that was there first. */
export const gapsAt = (play: RallyPlay, gate: { index: number; time: number }): Gap[] =>
  (play.ghosts?.() ?? [])
    .map((ghost) => ({ ...ghost, gap: gate.time - splitsIn(ghost.result)[gate.index] }))
    .filter(({ gap }) => !Number.isNaN(gap))
    .sort((one, other) => other.gap - one.gap);

/** The easiest medal that the player has yet to win here. */
export function nextMedalFor(play: RallyPlay) {
  if (play.options.mode !== 'trial' || play.watching) return undefined;
  const medals = medalsOf(play.simulation.race.track.plan);
  if (!medals) return undefined;
  const best = play.best(boardFor(play.options)!) ?? Infinity;
  const medal = MEDALS.findLast((other) => medals[other] < best);
  return medal && { medal, time: medals[medal] };
}
