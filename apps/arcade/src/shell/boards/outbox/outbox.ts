// Runs on their way to a server, and what came of them. Each has a key of its own, so that two tabs never overwrite one another's.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { spareRuns } from '../../../profile/storage/run-keys.ts';
import { OUTBOX, storage } from '../../../profile/storage/storage.ts';
import { profile, saveTrouble, warnOfUnsaved } from '../../../profile/storage/store.ts';
import { Placing } from '../../../protocol/boards/answers.ts';
import { knownServer } from '../membership.ts';

/** Of the runs that are answered, these many of the latest are remembered. */
const MOST_ANSWERED = 20;

const Parcel = v.object({
  /** Of the game, as in the profile's history. */
  id: v.string(),
  server: v.string(),
  game: v.string(),
  score: v.number(),
  at: v.number(),
  /** A board, or the date on which a daily round began. */
  to: v.union([v.object({ board: v.string() }), v.object({ date: v.string() })]),
  state: v.variant('status', [
    v.object({ status: v.literal('waiting'), packed: v.string() }),
    v.object({ status: v.literal('sent'), placing: v.optional(Placing) }),
    v.object({ status: v.literal('refused'), reason: v.string() }),
  ]),
});
export type Parcel = v.InferOutput<typeof Parcel>;

const Stored = v.pipe(v.string(), v.parseJson(), Parcel);

/** What can't be read may be a newer release's, so it is left alone. */
const read = () =>
  storage
    .keys(OUTBOX)
    .map((key) => v.safeParse(Stored, storage.read(key)))
    .flatMap(({ success, output }) => (success ? output : []))
    .sort((a, b) => a.at - b.at);

const stored = signal(read());

export const refreshOutbox = () => void (stored.value = read());

/** Those for this site's server, the oldest first. */
export const outbox = computed(() => stored.value.filter(({ server }) => server === knownServer.value));

export const parcelsThatAre = (status: Parcel['state']['status']) =>
  outbox.value.filter(({ state }) => state.status === status);

export function removeParcels(parcels: readonly Parcel[]) {
  for (const { id } of parcels) storage.remove(OUTBOX + id);
  refreshOutbox();
}

/** What a server told an earlier player must not keep a new one from sending the same runs. */
export function forgetAnswered() {
  refreshOutbox();
  removeParcels(outbox.value.filter(({ state }) => state.status !== 'waiting'));
}

export const isOnlyInMemory = ({ id }: Parcel) => storage.hasUnsaved(OUTBOX + id);

export function keepParcel(parcel: Parcel) {
  const isStored = storage.write(OUTBOX + parcel.id, JSON.stringify(parcel), spareRuns(profile.peek()));
  if (!isStored && parcel.state.status === 'waiting' && !saveTrouble.peek()) warnOfUnsaved();
  const answered = read().filter(({ id, state }) => state.status !== 'waiting' && id !== parcel.id);
  removeParcels(answered.slice(0, 1 - MOST_ANSWERED));
}
