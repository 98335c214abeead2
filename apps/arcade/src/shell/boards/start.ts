// All of the boards that every page loads. The rest is fetched only for a player who has joined, or who opens them.
import { effect } from '@preact/signals';
import { profile } from '../../profile/storage/store.ts';
import { isSending, refreshMembership } from './membership.ts';
import type { Finished } from './outbox/queue.ts';

/** If it can't be fetched, a record can still be sent later from the settings. */
const loadSender = () => import('./outbox/sender.ts').catch(() => undefined);

export function startBoards() {
  addEventListener('storage', refreshMembership);
  // Erasing the profile erases the membership too, just after the profile has changed.
  profile.subscribe(() => queueMicrotask(refreshMembership));
  effect(() => {
    if (!isSending.value) return;
    void loadSender().then((sender) => sender?.startSending());
    // The results must be able to say that a run waits, even if the site has gone by then.
    import('./place.tsx').catch(() => {});
  });
}

export function sendToBoards(finished: Finished) {
  if (isSending.peek()) void loadSender().then((sender) => sender?.queueRun(finished));
}
