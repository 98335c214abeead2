// The keys with which this browser's tabs have been in rooms, so that a new tab can take up a seat that another has left.
import * as v from 'valibot';
import { storage } from '../../profile/storage/storage.ts';

const STORED_AS = 'rooms';
const MOST_KEPT = 8;

const RecentRoom = v.object({
  code: v.string(),
  key: v.string(),
  isWatcher: v.boolean(),
  /** False once its tab has closed, or gone to another page. */
  isOpen: v.boolean(),
  /** The date at which its seat is given up, if its tab is heard of no more. */
  until: v.number(),
});
export type RecentRoom = v.InferOutput<typeof RecentRoom>;

const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(RecentRoom)), []);

/** The latest first. */
const readRecentRooms = () => v.parse(Stored, storage.read(STORED_AS));

export function noteRecentRoom(room: RecentRoom) {
  const others = readRecentRooms().filter(({ key }) => key !== room.key);
  storage.write(STORED_AS, JSON.stringify([room, ...others].slice(0, MOST_KEPT)));
}

/** The latest that was left a short while ago, in that room or in any. */
export const lastLeftRoom = (code?: string) =>
  readRecentRooms().find((room) => !room.isOpen && room.until > Date.now() && room.code === (code ?? room.code));

/** A tab that crashed still counts as open here, so the server has the last word on whether its seat is free. */
export const formerKeyFor = (code: string) =>
  (lastLeftRoom(code) ?? readRecentRooms().find((room) => room.code === code))?.key;
