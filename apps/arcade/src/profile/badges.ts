import { achievementProgress } from '@sundown/core';
import { GAMES } from '../games/index.ts';
import type { Game } from '../games/game.ts';
import type { Badge, Options, Summary } from '../games/contract.ts';
import { dailyStreak } from './daily.ts';
import type { Profile } from './schema.ts';
import { addToTally, tallyOf } from './tallies.ts';

const TOTAL = 'total.';

/** The badges that belong to no one game. */
export const TOWN = {
  id: 'town',
  title: 'Around town',
  badges: [
    {
      id: 'tour',
      name: 'New in Town',
      goal: 'Finish each of the games',
      emblem: 'boot',
      needs: { tried: { atLeast: GAMES.length } },
    },
    { id: 'regular', name: 'Regular', goal: 'Finish 50 games', emblem: 'hat', needs: { games: { atLeast: 50 } } },
    {
      id: 'daily',
      name: 'Day’s Work',
      goal: 'Finish a whole daily challenge',
      emblem: 'horseshoe',
      needs: { dailies: { atLeast: 1 } },
    },
    {
      id: 'week',
      name: 'Seven Sundowns',
      goal: 'Keep a daily streak for seven days',
      emblem: 'star',
      needs: { streak: { atLeast: 7 } },
    },
    {
      id: 'dandy',
      name: 'Dandy',
      goal: 'Own three things from the General Store',
      emblem: 'coin',
      needs: { owned: { atLeast: 3 } },
    },
  ],
} satisfies { id: string; title: string; badges: Badge[] };

export const badgeKey = (owner: { id: string }, badge: Badge) => `${owner.id}/${badge.id}`;

/** Keeps each badge's best progress, and returns those that this completes. */
function advance(
  draft: Profile,
  owner: { id: string },
  badges: readonly Badge[],
  stats: Record<string, number | undefined>,
  date: number,
) {
  return badges.filter((badge) => {
    const key = badgeKey(owner, badge);
    const progress = achievementProgress(badge, stats);
    if (progress <= (draft.badges[key]?.progress ?? 0)) return false;
    draft.badges[key] = progress < 1 ? { progress } : { progress, date };
    return progress === 1;
  });
}

export function advanceTownBadges(draft: Profile, date: number): Badge[] {
  const counts = GAMES.map(({ id }) => tallyOf(draft, `${id}/games`));
  const stats = {
    tried: counts.filter((count) => count > 0).length,
    games: counts.reduce((sum, count) => sum + count, 0),
    dailies: Object.values(draft.days).filter(({ paid }) => paid).length,
    streak: dailyStreak(draft, date),
    owned: draft.owned.length,
  };
  return advance(draft, TOWN, TOWN.badges, stats, date);
}

export function advanceGameBadges(
  draft: Profile,
  game: Game,
  options: Options,
  summary: Summary,
  date: number,
): Badge[] {
  const { badges = [] } = game;
  const stats: Record<string, number | undefined> = { ...summary.stats, score: summary.score };
  const totals = badges.flatMap(({ needs }) => Object.keys(needs)).filter((name) => name.startsWith(TOTAL));
  for (const total of new Set(totals)) {
    const stat = total.slice(TOTAL.length);
    if (stat in summary.stats) addToTally(draft, `${game.id}/${stat}`, summary.stats[stat]);
    stats[total] = tallyOf(draft, `${game.id}/${stat}`);
  }
  const inReach = badges.filter(({ when = {} }) =>
    Object.entries(when).every(([key, value]) => options[key] === value),
  );
  return advance(draft, game, inReach, stats, date);
}
