// Who this browser is on each server's boards. It is kept apart from the profile, so no export holds a token.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { spareRuns } from '../../profile/storage/run-keys.ts';
import { MEMBERSHIPS, storage } from '../../profile/storage/storage.ts';
import { profile, saveTrouble, warnOfUnsaved } from '../../profile/storage/store.ts';

const Membership = v.looseObject({
  id: v.string(),
  name: v.string(),
  token: v.string(),
  /** False once the player has asked that no more runs be sent. */
  isSending: v.boolean(),
  /** The server no longer knows the token. It is kept all the same, as a restored database may know it again. */
  isUnknown: v.optional(v.boolean()),
});
export type Membership = v.InferOutput<typeof Membership>;

const Memberships = v.looseObject({
  /** The address of the site's server when it was last found, as it can't be asked for offline. */
  server: v.optional(v.string()),
  byServer: v.record(v.string(), Membership),
});
const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), Memberships), { byServer: {} });

const read = () => v.parse(Stored, storage.read(MEMBERSHIPS));
const stored = signal(read());

/** Takes in what another tab has changed, or what erasing the profile has removed. */
export function refreshMembership() {
  const fresh = read();
  if (JSON.stringify(fresh) !== JSON.stringify(stored.peek())) stored.value = fresh;
}

export const knownServer = computed(() => stored.value.server);

/** Undefined until the player has agreed to join this site's boards. */
export const membership = computed<Membership | undefined>(() => stored.value.byServer[knownServer.value ?? '']);

/** Whether runs are sent, and news is asked for, without a press. */
export const isSending = computed(() => Boolean(membership.value?.isSending && !membership.value.isUnknown));

function write(next: typeof stored.value) {
  const isStored = storage.write(MEMBERSHIPS, JSON.stringify(next), spareRuns(profile.peek()));
  if (!isStored && !saveTrouble.peek()) warnOfUnsaved();
  stored.value = next;
}

/** Stores nothing for a player who has joined no boards. */
export function noteServer(server: string | undefined) {
  const now = read();
  if (now.server !== server && Object.keys(now.byServer).length > 0) write({ ...now, server });
}

/** Without a membership, forgets that server's. */
export function keepMembership(server: string, kept?: Membership) {
  const now = read();
  const { [server]: _, ...others } = now.byServer;
  write({ ...now, server, byServer: kept ? { ...others, [server]: kept } : others });
}

export function amendMembership(part: Partial<Membership>) {
  refreshMembership();
  if (membership.value) keepMembership(knownServer.value!, { ...membership.value, ...part });
}
