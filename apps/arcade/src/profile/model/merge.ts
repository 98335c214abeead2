import { createLeaderboard } from '@sundown/core';
import { trimChampions } from './champions.ts';
import { laterOf, withRepairedOrder } from './clock.ts';
import { balanceOf, topUp } from './coins.ts';
import { isDayComplete } from './daily.ts';
import { KEPT, type Board, type DailyTry, type Day, type Entry, type Profile } from './schema.ts';
import { trimTrackBoards, trimTracks } from './tracks.ts';

function mergeRecords<Value>(
  ours: Record<string, Value>,
  theirs: Record<string, Value>,
  both: (a: Value, b: Value) => Value,
) {
  const merged = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs))
    merged.set(key, merged.has(key) ? both(merged.get(key)!, value) : value);
  return Object.fromEntries(merged);
}

/** The latest games of each game and mode, oldest first, each once. */
export function trimHistory(entries: readonly Entry[]): Entry[] {
  const counts = new Map<string, number>();
  const hasRoom = ({ game, mode }: Entry) => {
    const count = (counts.get(`${game} ${mode}`) ?? 0) + 1;
    counts.set(`${game} ${mode}`, count);
    return count <= KEPT.history;
  };
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
    .sort((a, b) => b.order - a.order || (a.id < b.id ? 1 : -1))
    .filter(hasRoom)
    .slice(0, KEPT.allHistory)
    .reverse();
}

function mergeBoards(ours: Board, theirs: Board): Board {
  if (ours.wins !== theirs.wins) return ours;
  const board = createLeaderboard({ ...ours, size: KEPT.board });
  board.merge(theirs);
  return { ...ours, entries: [...board.entries] };
}

function mergeTries(ours: DailyTry, theirs: DailyTry): DailyTry {
  const isOursFirst = ours.began === theirs.began ? ours.score !== undefined : ours.began < theirs.began;
  return { ...(isOursFirst ? ours : theirs), finished: ours.finished || theirs.finished };
}

function mergeDays(ours: Day, theirs: Day): Day {
  const tries = mergeRecords(ours.tries, theirs.tries, mergeTries);
  return { tries, zone: ours.zone ?? theirs.zone, paid: ours.paid || theirs.paid || isDayComplete(tries) };
}

/** Keeps all that either has, under the epoch and device of the first. Merging the same profile again changes nothing. */
export function mergeProfiles(ours: Profile, theirs: Profile): Profile {
  const merged = {
    ...ours,
    settings: mergeRecords(ours.settings, theirs.settings, laterOf),
    history: trimHistory([theirs.history, ours.history].flatMap(withRepairedOrder)),
    boards: trimTrackBoards(mergeRecords(ours.boards, theirs.boards, mergeBoards)),
    tallies: mergeRecords(ours.tallies, theirs.tallies, (a, b) => mergeRecords(a, b, Math.max)),
    badges: mergeRecords(ours.badges, theirs.badges, (a, b) =>
      b.progress > a.progress || (b.date ?? Infinity) < (a.date ?? Infinity) ? b : a,
    ),
    owned: [...new Set([...ours.owned, ...theirs.owned])].sort(),
    days: mergeRecords(ours.days, theirs.days, mergeDays),
    champions: trimChampions([...theirs.champions, ...ours.champions]),
    cups: [...new Set([...ours.cups, ...theirs.cups])].sort(),
    tracks: trimTracks(mergeRecords(ours.tracks, theirs.tracks, laterOf)),
  };
  // Both profiles may have spent the coins of one badge, which the merge counts once. Write that debt off.
  topUp(merged, Math.min(balanceOf(ours), balanceOf(theirs)));
  return merged;
}
