import type { Measure, Summary } from '../../game.ts';
import type { QuickDrawOptions } from './modes.ts';
import { reactionFigures, type Result } from './result.ts';

export function boardOf({ mode, poster, players, rival }: QuickDrawOptions): Measure | undefined {
  if (mode === 'duel' && players !== '1') return undefined;
  const key = { classic: 'classic', bounty: `bounty/${poster}`, duel: `duel/${rival}` }[mode];
  return { key, wins: 'highest', unit: 'points' };
}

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

export function summarise(options: QuickDrawOptions, result: Result): Summary {
  // Among several people, nobody knows which of them the profile belongs to.
  if (!boardOf(options)) return { score: undefined, stats: { people: Number(options.players) } };
  const figures = Object.entries(reactionFigures(result.shots)).filter(([, value]) => value !== undefined);
  const hits = result.shots.filter(({ outcome }) => outcome === 'hit').length;
  const stats: Summary['stats'] = { ...statsOf(result), hits, ...Object.fromEntries(figures) };
  const measure: Measure = { key: `fastest/${options.mode}`, wins: 'lowest', unit: 'milliseconds' };
  return { score: result.score, feats: 'fastest' in stats ? [{ measure, value: stats.fastest }] : [], stats };
}
