import { inRealTime, type Measure, type Phrase, type Played, type Summary } from '../../contract.ts';
import { bestCountdown, FASTEST_HUMAN, isGuess, reactionFigures, tallyIn, type Result } from './base/result.ts';
import { isDuel, isLadder, type QuickDrawOptions } from './modes.ts';

export function boardOf(options: QuickDrawOptions): Measure | undefined {
  const { mode, poster, rival } = options;
  if (isDuel(options) && !isLadder(options)) return undefined;
  const key = { classic: 'classic', bounty: `bounty/${poster}`, duel: `duel/${rival}`, tricks: `tricks/${rival}` }[
    mode
  ];
  return { key, wins: 'highest', unit: 'points' };
}

const fastestMeasure = ({ mode }: QuickDrawOptions): Measure => ({
  key: `fastest/${mode}`,
  wins: 'lowest',
  unit: 'milliseconds',
});

export const starsMeasure = ({ poster }: QuickDrawOptions): Measure => ({
  key: `stars/${poster}`,
  wins: 'highest',
  unit: 'points',
});

function statsOf(result: Result, seat: number): Record<string, number> {
  if (result.mode === 'duel') {
    const roundsWon = result.rounds.filter(({ winner }) => winner === seat).length;
    const { rounds, rivalsBeaten, winner } = result;
    return { won: Number(winner === seat), rounds: rounds.length, roundsWon, rivalsBeaten };
  }
  const { wave, perfectWaves, bestStreak } = result;
  if (result.mode === 'classic') return { wave, perfectWaves, bestStreak };
  const { stars, bottles, tumblers, feats } = result;
  return { wave, perfectWaves, bestStreak, stars, bottles, tumblers, won: Number(feats.boss) };
}

/** What the Trick Duel's badges ask for. The countdown's time is in real milliseconds. */
function trickStatsOf(result: Result, seat: number, speed: number): Record<string, number> {
  if (result.mode !== 'duel' || !result.rounds[0]?.trick) return {};
  const won = result.rounds.filter(({ winner, times }) => winner === seat && times[seat] !== null);
  const countdown = bestCountdown(result, seat);
  return {
    tricksWon: new Set(won.map(({ trick }) => trick)).size,
    ...(countdown !== undefined && { realCountdown: inRealTime(countdown, speed) }),
  };
}

export function summarise({ options, seats, seat = 0, result, speed }: Played<QuickDrawOptions, Result>): Summary {
  // At a shared screen nobody knows whose hand it was, so a duel of several seats earns no records and no badges.
  if (seats.length > 1)
    return { stats: { people: seats.filter(({ computer }) => !computer).length, ...statsOf(result, seat) } };
  const { score, shots } = tallyIn(result, seat);
  const { fastest, median, spread } = reactionFigures(shots, speed);
  // Badges ask for real milliseconds, or a slowed game would earn them with slow hands.
  const [realMedian, realSpread] = [median, spread].map((time) => time && inRealTime(time, speed));
  const figures = Object.entries({ fastest, median, spread, realMedian, realSpread }).filter(
    ([, value]) => value !== undefined,
  );
  const hits = shots.filter(({ outcome }) => outcome === 'hit').length;
  const stats: Summary['stats'] = {
    ...statsOf(result, seat),
    ...trickStatsOf(result, seat, speed),
    hits,
    ...Object.fromEntries(figures),
  };
  const feats = [
    ...(stats.fastest ? [{ measure: fastestMeasure(options), value: stats.fastest }] : []),
    ...(stats.stars ? [{ measure: starsMeasure(options), value: stats.stars }] : []),
  ];
  return { score, feats, stats };
}

/** A lucky guess or a hitch is ordinary. It takes this many, and this share of the hits, to be worth a remark. */
const MANY = { count: 3, share: 0.25 };

export function remarks({ result, seat, speed }: Played<QuickDrawOptions, Result>): Phrase[] {
  const hits = tallyIn(result, seat).shots.filter((shot) => shot.outcome === 'hit');
  const remark = (id: string, { length: count }: readonly unknown[]) =>
    count >= Math.max(MANY.count, MANY.share * hits.length)
      ? [{ id, values: { count, hits: hits.length, limit: FASTEST_HUMAN } }]
      : [];
  const guesses = hits.filter(({ reaction }) => isGuess(reaction, speed));
  const stalled = hits.filter((hit) => hit.stalled);
  return [...remark('remark.guesses', guesses), ...remark('remark.stalled', stalled)];
}
