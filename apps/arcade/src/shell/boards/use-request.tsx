import { useSignal } from '@preact/signals';
import { BoardsFailure } from '../../online/boards/client.ts';
import { crash } from '../browser/crash.ts';
import { describeFailure } from './failures.ts';

/** Runs what a press asks of the server, one at a time, and shows what came of it: what it returns, or why it failed. */
export function useRequest() {
  const outcome = useSignal({ text: '', failed: false });
  const isBusy = useSignal(false);
  async function run(work: () => Promise<string | void>) {
    if (isBusy.value) return;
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
  const status = (
    <p class={outcome.value.failed ? 'status-line failed' : 'status-line'} role="status">
      {isBusy.value ? <progress aria-hidden="true" /> : outcome.value.text}
    </p>
  );
  return [(work: Parameters<typeof run>[0]) => void run(work), status] as const;
}
