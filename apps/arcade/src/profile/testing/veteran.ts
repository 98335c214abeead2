import { emptyProfile, KEPT } from '../model/schema.ts';

const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(2015, 0, 1);

/** The stored profile of someone who has played this many games, and the daily challenge on this many days. */
export function veteranProfile(games, days) {
  const history = Array.from({ length: games }, (_, index) => ({
    id: `veteran${index}`,
    game: 'rally',
    mode: `mode${Math.floor(index / KEPT.history)}`,
    options: { mode: 'race', track: 'red-canyon', kart: 'mustang', level: 'normal' },
    speed: 100,
    unit: 'time',
    score: 100_000 + index,
    stats: { place: 2, bestLap: 35_000, drifts: 14, boosts: 9, hits: 3, wins: 0 },
    date: FIRST_DAY + index,
    order: FIRST_DAY + index,
  }));
  const dates = Array.from({ length: days }, (_, day) => new Date(FIRST_DAY + day * DAY).toISOString().slice(0, 10));
  const played = Object.fromEntries(dates.map((date) => [date, { tries: {}, zone: 0, paid: true }]));
  return JSON.stringify({ ...emptyProfile(), history, days: played });
}
