import { check, finite } from '../check.ts';

/** An achievement is data. Add any fields of your own, such as a title. */
export interface Achievement<Stat extends string = string> {
  id: string;
  /** The goals, by the name of a statistic. All must be met at once. */
  needs: { readonly [Name in Stat]?: { atLeast?: number; atMost?: number } };
}

/** A player's or a game's figures. One that is missing meets no goal. */
type Stats = Readonly<Record<string, number | undefined>>;

/** The share of a goal that `part / whole` stands for, for a goal that is not met. */
const share = (part: number, whole: number) => (part > 0 && whole > 0 ? part / whole : 0);

/** From 0 to 1, as the mean over its goals, and 1 only when all are met. */
export function achievementProgress({ id, needs }: Achievement, stats: Stats): number {
  const goals = Object.entries(needs);
  check(goals.length > 0, `${id}.needs`, 'one goal or more', needs);
  const shares = goals.map(([stat, goal]) => {
    const { atLeast = -Infinity, atMost = Infinity } = goal ?? {};
    const bounded = Number.isFinite(atLeast) || Number.isFinite(atMost);
    check(bounded && atLeast <= atMost, `${id}.needs.${stat}`, 'a range given by atLeast, atMost or both', goal);
    const value = Object.hasOwn(stats, stat) ? stats[stat] : undefined;
    if (value === undefined) return 0;
    if (finite(stat, value) < atLeast) return share(value, atLeast);
    return value > atMost ? share(atMost, value) : 1;
  });
  return shares.reduce((sum, part) => sum + part) / shares.length;
}

/** The achievements that these statistics earn, less those whose ids are `unlocked` already. */
export function newAchievements<Declared extends Achievement>(
  achievements: readonly Declared[],
  stats: Stats,
  unlocked: Iterable<string> = [],
): Declared[] {
  const ids = achievements.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  check(repeated === undefined, "an achievement's id", 'unique', repeated);
  const known = new Set(unlocked);
  return achievements.filter(
    (achievement) => !known.has(achievement.id) && achievementProgress(achievement, stats) === 1,
  );
}
