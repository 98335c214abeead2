// Players' tracks in the profile: the list of drafts and opened tracks, and the records that were set on any of them.
import { unlessFuture } from './clock.ts';
import { KEPT, type Board, type Profile } from './schema.ts';

type Tracks = Profile['tracks'];

/** Keeps the latest `most` of the values that `dateOf` gives a date, and all for which it gives false. */
function keepLatest<Value>(all: Record<string, Value>, most: number, dateOf: (value: Value) => number | false) {
  const dated = Object.entries(all).flatMap(([id, value]) => {
    const date = dateOf(value);
    return date === false ? [] : [{ id, date }];
  });
  const dropped = new Set(
    dated
      .sort((a, b) => b.date - a.date || (a.id < b.id ? 1 : -1))
      .slice(most)
      .map(({ id }) => id),
  );
  return Object.fromEntries(Object.entries(all).filter(([id]) => !dropped.has(id)));
}

/** A draft is never dropped. */
export function trimTracks(tracks: Tracks): Tracks {
  const opened = keepLatest(
    tracks,
    KEPT.openedTracks,
    ({ code, isDraft, at }) => !!code && !isDraft && unlessFuture(at),
  );
  return keepLatest(opened, KEPT.removedTracks, ({ code, at }) => !code && at);
}

/** Keeps the boards of players' tracks that took a time last, and all others. */
export const trimTrackBoards = (boards: Record<string, Board>) =>
  keepLatest(
    boards,
    KEPT.trackBoards,
    ({ trackName, entries }) =>
      trackName !== undefined && Math.max(0, ...entries.map(({ date }) => unlessFuture(date))),
  );
