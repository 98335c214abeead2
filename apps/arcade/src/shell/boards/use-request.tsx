import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { BoardsFailure } from '../../online/boards/client.ts';
import { crash } from '../browser/crash.ts';
import { describeFailure } from './failures.ts';

type Work = () => Promise<string | void>;

/** Runs what a press asks of the server, one at a time, and shows what came of it: what it returns, or why it failed. */
export function useRequest() {
  const outcome = useSignal({ text: '', failed: false });
  const isBusy = useSignal(false);
  const running = useRef(Promise.resolve());
  async function run(work: Work) {
    isBusy.value = true;
    outcome.value = { text: '', failed: false };
    try {
      outcome.value = { text: (await work()) ?? '', failed: false };
    } catch (error) {
      if (error instanceof BoardsFailure) outcome.value = { text: describeFailure(error.reason), failed: true };
      else crash(error);
    }
    isBusy.value = false;
  }
  /** A press during another request is taken for mashing and dropped, unless the player has confirmed it. */
  function request(work: Work, { isConfirmed = false } = {}) {
    if (!isBusy.value) running.current = run(work);
    else if (isConfirmed) void running.current.then(() => request(work, { isConfirmed }));
  }
  const status = (
    <p class={outcome.value.failed ? 'status-line failed' : 'status-line'} role="status">
      {isBusy.value ? <progress aria-hidden="true" /> : outcome.value.text}
    </p>
  );
  return [request, status] as const;
}
