// Sends what waits in the outbox, from one tab at a time, and tries again until the server has answered.
import { computed, effect, signal } from '@preact/signals';
import { BoardsFailure, type FailureReason } from '../../../online/boards/client.ts';
import { ask, reachServer } from '../ask.ts';
import { isSending } from '../membership.ts';
import { keepParcel, parcelsThatAre, refreshOutbox, type Parcel } from './outbox.ts';

export { queueRun } from './queue.ts';

/** Milliseconds between tries. The wait doubles each time. */
const WAIT = { first: 2000, longest: 60_000 };
/** These say nothing against the run, so it goes on waiting. */
const NOT_THE_RUNS_FAULT: readonly FailureReason[] = ['noServer', 'origin', 'notFound', 'method', 'unknownPlayer'];

/** Why the runs that wait have not gone, after a try has failed. */
export const holdUp = signal<FailureReason | undefined>(undefined);

async function answerTo({ to }: Parcel, body: string): Promise<Parcel['state']> {
  try {
    if ('board' in to) return { status: 'sent', placing: await ask('sendRun', { body }) };
    await ask('sendDailyTry', { date: to.date, body });
    return { status: 'sent' };
  } catch (error) {
    const isFinal = error instanceof BoardsFailure && error.retryAfter === undefined;
    if (isFinal && !NOT_THE_RUNS_FAULT.includes(error.reason)) return { status: 'refused', reason: error.reason };
    throw error;
  }
}

function stillWaiting() {
  refreshOutbox();
  return isSending.value ? parcelsThatAre('waiting') : [];
}

/** One that failed goes last, so that a run on which the server chokes can't hold up the rest. */
const failures = new Map<string, number>();
const failuresOf = ({ id }: Parcel) => failures.get(id) ?? 0;

async function sendAll() {
  // The site may have another server by now, which these runs are not for.
  await reachServer();
  for (;;) {
    const [parcel] = stillWaiting().sort((a, b) => failuresOf(a) - failuresOf(b));
    if (parcel?.state.status !== 'waiting') return;
    failures.set(parcel.id, failuresOf(parcel) + 1);
    const state = await answerTo(parcel, parcel.state.packed);
    if (stillWaiting().some(({ id }) => id === parcel.id)) keepParcel({ ...parcel, state });
  }
}

/** A page on plain http has no locks. Two tabs may then both send a run, which the server enters only once. */
const inOneTab = (work: () => Promise<void>) =>
  navigator.locks?.request('sundown-outbox', { ifAvailable: true }, (lock) => (lock ? work() : undefined)) ?? work();

let timer: ReturnType<typeof setTimeout> | undefined;
let wait = WAIT.first;
let isBusy = false;

function sendLater(delay: number) {
  clearTimeout(timer);
  timer = setTimeout(() => void sendNow(), delay);
}

export async function sendNow() {
  if (isBusy || stillWaiting().length === 0) return;
  isBusy = true;
  let failure: BoardsFailure | undefined;
  try {
    await inOneTab(sendAll);
  } catch (error) {
    if (!(error instanceof BoardsFailure)) throw error;
    failure = error;
  } finally {
    isBusy = false;
  }
  holdUp.value = failure?.reason;
  wait = failure ? Math.min(2 * wait, WAIT.longest) : WAIT.first;
  sendLater(Math.max(wait, failure?.retryAfter ?? 0));
}

let isStarted = false;

export function startSending() {
  if (isStarted) return;
  isStarted = true;
  let isFromOtherTab = false;
  const latest = computed(() => isSending.value && parcelsThatAre('waiting').at(-1)?.id);
  // The tab that queued a run sends it. Another takes over only if it is still there a while later.
  effect(() => {
    if (latest.value) sendLater(isFromOtherTab ? WAIT.first : 0);
  });
  addEventListener('storage', ({ key }) => {
    if (key !== null && !key.includes('outbox')) return;
    isFromOtherTab = true;
    refreshOutbox();
    isFromOtherTab = false;
  });
  addEventListener('online', () => sendLater(0));
}
