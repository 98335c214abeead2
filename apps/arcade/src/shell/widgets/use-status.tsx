import { useState } from 'preact/hooks';
import { Refusal } from '../../games/refusal.ts';
import { crash } from '../browser/crash.ts';

/** Runs something that a player's input can make fail, and shows what came of it: what it returns, or its refusal. */
export function useStatus() {
  const [outcome, setOutcome] = useState({ text: '', failed: false });
  async function perform(work: () => string | void | Promise<string | void>) {
    try {
      setOutcome({ text: (await work()) ?? '', failed: false });
    } catch (error) {
      if (error instanceof Refusal) setOutcome({ text: error.message, failed: true });
      else crash(error);
    }
  }
  const status = (
    <p class={outcome.failed ? 'status-line failed' : 'status-line'} role="status">
      {outcome.text}
    </p>
  );
  return [(work: Parameters<typeof perform>[0]) => void perform(work), status] as const;
}
