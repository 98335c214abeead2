import { lineUpOptions } from '../../common/line-up.ts';
import { placesOf, type NightFigure, type NightRules } from '../../contract.ts';
import { bestCountdown, reactionFigures, tallyIn, type DuelResult, type Result } from './base/result.ts';

/** Seconds that a Trick Duel takes, for the match and for each seat. */
const LASTS = { match: 22, seat: 10 };
/** One or two shots are steady by luck. */
const SHOTS_FOR_STEADY = 3;

const figure = (
  id: string,
  keep: NightFigure['keep'],
  of: (result: DuelResult, seat: number) => number | undefined,
): NightFigure<Result> => ({ id, keep, of: (result, seat) => (result.mode === 'duel' ? of(result, seat) : undefined) });

const hitsOf = (result: DuelResult, seat: number) =>
  tallyIn(result, seat).shots.filter(({ outcome }) => outcome === 'hit');

const falseStartsOf = ({ rounds }: DuelResult, seat: number) =>
  rounds.filter(({ times }) => times[seat] === 'falseStart').length;

/** A games night plays the Trick Duel, which has a last round. */
export const night: NightRules<Result> = {
  setups: (counts) => [
    { options: { mode: 'tricks', ...lineUpOptions(counts) }, seconds: LASTS.match + LASTS.seat * counts.seats },
  ],
  places: (result) => placesOf(result.mode === 'duel' ? result.wins : [0], (one, other) => other - one),
  figures: [
    figure('fastest', 'lowest', (result, seat) => reactionFigures(hitsOf(result, seat), 100).fastest),
    figure('steadiest', 'lowest', (result, seat) => {
      const hits = hitsOf(result, seat);
      return hits.length < SHOTS_FOR_STEADY ? undefined : reactionFigures(hits, 100).spread;
    }),
    figure('clockwork', 'lowest', bestCountdown),
    // Whoever never fired was not fooled either, but has not earned it.
    figure('unfooled', 'highest', (result, seat) =>
      falseStartsOf(result, seat) === 0 && hitsOf(result, seat).length > 0 ? result.rounds.length : undefined,
    ),
    figure('falseStarts', 'total', (result, seat) => falseStartsOf(result, seat) || undefined),
  ],
};
