import { achievementProgress } from '@sundown/core';
import { GAMES } from '../../games/index.ts';
import type { Game } from '../../games/game.ts';
import type { Badge, Options, Summary } from '../../games/contract.ts';
import { createCatalogue, type Text } from '../../messages/catalogue.ts';
import english from './badges.en.json' with { type: 'json' };
import { dailyStreak } from './daily.ts';
import type { Profile } from './schema.ts';
import { addToTally, tallyOf } from './tallies.ts';

const t = createCatalogue(english);

const TOTAL = 'total.';

/** Fixed at the first release's number of games, so that adding a game does not move the badge's goal. */
const GAMES_TO_TRY = 3;

/** The badges that belong to no one game. */
export const TOWN = {
  id: 'town',
  title: t.later('title'),
  badges: [
    {
      id: 'tour',
      name: t.later('tour.name'),
      goal: t.later('tour.goal'),
      emblem: 'boot',
      needs: { tried: { atLeast: GAMES_TO_TRY } },
    },
    {
      id: 'regular',
      name: t.later('regular.name'),
      goal: t.later('regular.goal'),
      emblem: 'hat',
      needs: { games: { atLeast: 50 } },
    },
    {
      id: 'daily',
      name: t.later('daily.name'),
      goal: t.later('daily.goal'),
      emblem: 'horseshoe',
      needs: { dailies: { atLeast: 1 } },
    },
    {
      id: 'week',
      name: t.later('week.name'),
      goal: t.later('week.goal'),
      emblem: 'star',
      needs: { streak: { atLeast: 7 } },
    },
    {
      id: 'dandy',
      name: t.later('dandy.name'),
      goal: t.later('dandy.goal'),
      emblem: 'coin',
      needs: { owned: { atLeast: 3 } },
    },
  ],
} satisfies { id: string; title: Text; badges: Badge[] };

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

/** The stats that a game's badges sum over all games. */
const summedStats = ({ badges = [] }: Game) =>
  [...new Set(badges.flatMap(({ needs }) => Object.keys(needs)))].flatMap((name) =>
    name.startsWith(TOTAL) ? name.slice(TOTAL.length) : [],
  );

const totalsOf = (draft: Profile, game: Game) =>
  Object.fromEntries(summedStats(game).map((stat) => [TOTAL + stat, tallyOf(draft, `${game.id}/${stat}`)]));

export function advanceGameBadges(
  draft: Profile,
  game: Game,
  options: Options,
  { score, stats }: Summary,
  date: number,
): Badge[] {
  const { badges = [] } = game;
  for (const stat of summedStats(game)) if (stat in stats) addToTally(draft, `${game.id}/${stat}`, stats[stat]);
  const inReach = badges.filter(({ when = {} }) =>
    Object.entries(when).every(([key, value]) => options[key] === value),
  );
  return advance(draft, game, inReach, { ...stats, score, ...totalsOf(draft, game) }, date);
}

/** Brings up to date every badge that rests on totals, which a merge changes. */
export function advanceSummedBadges(draft: Profile, date: number): Badge[] {
  const ofGames = GAMES.flatMap((game) => advance(draft, game, game.badges ?? [], totalsOf(draft, game), date));
  return [...ofGames, ...advanceTownBadges(draft, date)];
}
