// Who this tab is in a room. It outlasts a reload, and no other tab sees it.
import * as v from 'valibot';
import { Controller } from '../../input/controller.ts';
import { newId } from '../../profile/model/schema.ts';
import { JoinRequest } from '../../protocol/requests.ts';
import { tabItem } from '../browser/tab-storage.ts';
import { formerKeyFor, lastLeftRoom } from './recent-rooms.ts';

const TabIdentity = v.object({
  ...v.pick(JoinRequest, ['room', 'key', 'formerKey', 'isWatcher']).entries,
  /** True from a reload for a newer build until the room lets it in or refuses, so that there is no second one. */
  hasUpdated: v.optional(v.boolean()),
  /** What the two people at this device hold. */
  controllers: v.optional(v.array(Controller)),
  /** The id of the night whose awards it has seen. */
  seenNight: v.optional(v.string()),
});
export type TabIdentity = v.InferOutput<typeof TabIdentity>;

export const { read: readIdentity, write: storeIdentity, remove: dropIdentity } = tabItem('sundown:room', TabIdentity);

export function amendIdentity(part: Partial<TabIdentity>) {
  const identity = readIdentity();
  if (identity) storeIdentity({ ...identity, ...part });
}

const codeOf = (room?: TabIdentity['room']) => (room?.kind === 'code' ? room.code : undefined);

export function identityFor(room: TabIdentity['room'], isWatcher: boolean): TabIdentity {
  const [code, own] = [codeOf(room), readIdentity()];
  if (code && own && codeOf(own.room) === code) return { ...own, isWatcher };
  return { room, isWatcher, key: newId() + newId(), formerKey: code && formerKeyFor(code) };
}

/** The identity with which a page at this code, or at none, goes in without a press. */
export function identityToResume(code: string | undefined): TabIdentity | undefined {
  const own = readIdentity();
  if (!code) return own?.hasUpdated ? own : undefined;
  if (codeOf(own?.room) === code) return own;
  const left = lastLeftRoom(code);
  return left && identityFor({ kind: 'code', code }, left.isWatcher);
}
