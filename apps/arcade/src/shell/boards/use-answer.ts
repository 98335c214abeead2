import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BoardsFailure, type FailureReason } from '../../online/boards/client.ts';
import { crash } from '../browser/crash.ts';

export interface Answered<Answer> {
  /** While the next is on its way this is still the last, so that the page keeps its shape and its focus. */
  answer?: Answer;
  failure?: FailureReason;
  isLoading: boolean;
}

const tries = signal(0);

/** Asks again for all that the page shows, since what has failed for one part has mostly failed for the rest. */
export function askAgain() {
  tries.value++;
}
addEventListener('online', askAgain);

/** Asks now, whenever one of `inputs` changes, and when the network comes back. */
export function useAnswer<Answer>(load: () => Promise<Answer>, inputs: readonly unknown[] = []): Answered<Answer> {
  const asked = JSON.stringify([tries.value, ...inputs]);
  const [last, setLast] = useState<{ asked?: string; answer?: Answer; failure?: FailureReason }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (answer) => isWanted && setLast({ asked, answer }),
      (error: unknown) => {
        if (!(error instanceof BoardsFailure)) crash(error);
        else if (isWanted) setLast({ asked, failure: error.reason });
      },
    );
    return () => void (isWanted = false);
  }, [asked]);
  return { answer: last.answer, failure: last.failure, isLoading: last.asked !== asked };
}
