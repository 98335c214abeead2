import { untranslated } from '../common/untranslated.ts';
import { CHARACTERS, type Measure, type Played, type Seat, type Summary } from '../contract.ts';
import { RIVALS } from './rules/duel/rivals.ts';
import { firstRivalOf, MODE_NAMES, posterOf, type QuickDrawOptions } from './rules/modes.ts';
import { FASTEST_HUMAN, inRealTime, isGuess, reactionFigures, type Result } from './rules/result.ts';

export function boardOf(options: QuickDrawOptions): Measure | undefined {
  const { mode, poster, players, rival } = options;
  if (mode === 'duel' && players !== '1') return undefined;
  const key = { classic: 'classic', bounty: `bounty/${poster}`, duel: `duel/${rival}` }[mode];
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

export function describeMeasure(key: string): string {
  const [kind, id] = key.split('/');
  const options = { poster: id, rival: id } as QuickDrawOptions;
  if (kind === 'fastest') return `Fastest draw · ${MODE_NAMES[id as QuickDrawOptions['mode']]}`;
  if (kind === 'duel') return `Duel · from ${RIVALS[firstRivalOf(options)].name}`;
  return id ? `${kind === 'stars' ? 'Stars' : MODE_NAMES.bounty} · ${posterOf(options).boss}` : MODE_NAMES.classic;
}

export const seats = ({ players }: QuickDrawOptions): Seat[] =>
  CHARACTERS.slice(0, Number(players)).map((character) => ({ character }));

function statsOf(result: Result): Record<string, number> {
  if (result.mode === 'duel') {
    const roundsWon = result.rounds.filter(({ winner }) => winner === 0).length;
    const { rounds, rivalsBeaten, winner } = result;
    return { won: Number(winner === 0), rounds: rounds.length, roundsWon, rivalsBeaten };
  }
  const { wave, perfectWaves, bestStreak } = result;
  if (result.mode === 'classic') return { wave, perfectWaves, bestStreak };
  const { stars, bottles, tumblers, feats } = result;
  return { wave, perfectWaves, bestStreak, stars, bottles, tumblers, won: Number(feats.boss) };
}

export function summarise({ options, result, speed }: Played<QuickDrawOptions, Result>): Summary {
  // Among several people, nobody knows which of them the profile belongs to.
  if (!boardOf(options)) return { stats: { people: Number(options.players) } };
  const { fastest, median, spread } = reactionFigures(result.shots, speed);
  // Badges ask for real milliseconds, or a slowed game would earn them with slow hands.
  const [realMedian, realSpread] = [median, spread].map((time) => time && inRealTime(time, speed));
  const figures = Object.entries({ fastest, median, spread, realMedian, realSpread }).filter(
    ([, value]) => value !== undefined,
  );
  const hits = result.shots.filter(({ outcome }) => outcome === 'hit').length;
  const stats: Summary['stats'] = { ...statsOf(result), hits, ...Object.fromEntries(figures) };
  const feats = [
    ...(stats.fastest ? [{ measure: fastestMeasure(options), value: stats.fastest }] : []),
    ...(stats.stars ? [{ measure: starsMeasure(options), value: stats.stars }] : []),
  ];
  return { score: result.score, feats, stats };
}

/** A lucky guess or a hitch is ordinary. It takes this many, and this share of the hits, to be worth a remark. */
const MANY = { count: 3, share: 0.25 };

export function remarks({ result: { shots }, speed }: Played<QuickDrawOptions, Result>) {
  const hits = shots.filter((shot) => shot.outcome === 'hit');
  const remark = ({ length }: readonly unknown[], words: string) =>
    length >= Math.max(MANY.count, MANY.share * hits.length) ? [`${length} of ${hits.length} hits ${words}.`] : [];
  const guesses = hits.filter(({ reaction }) => isGuess(reaction, speed));
  const stalled = hits.filter((hit) => hit.stalled);
  return [
    ...remark(guesses, `took under ${FASTEST_HUMAN} ms, which is faster than a person reacts`),
    ...remark(stalled, 'were timed on slow or stalled frames, so they may have taken longer'),
  ].map(untranslated);
}
