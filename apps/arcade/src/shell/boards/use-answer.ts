import { useLayoutEffect, useState } from 'preact/hooks';
import { BoardsFailure, type FailureReason } from '../../online/boards/client.ts';
import { crash } from '../browser/crash.ts';

export interface Answered<Answer> {
  /** While the next is on its way this is still the last, so that the page keeps its shape and its focus. */
  answer?: Answer;
  failure?: FailureReason;
  isLoading: boolean;
  reload(this: void): void;
}

/** Asks now, whenever one of `inputs` changes, and when the network comes back. */
export function useAnswer<Answer>(load: () => Promise<Answer>, inputs: readonly unknown[] = []): Answered<Answer> {
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([tries, ...inputs]);
  const [last, setLast] = useState<{ asked?: string; answer?: Answer; failure?: FailureReason }>({});
  const reload = () => setTries((count) => count + 1);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    load().then(
      (answer) => signal.aborted || setLast({ asked, answer }),
      (error: unknown) => {
        if (!(error instanceof BoardsFailure)) crash(error);
        else if (!signal.aborted) setLast({ asked, failure: error.reason });
      },
    );
    addEventListener('online', reload, { signal });
    return () => leaving.abort();
  }, [asked]);
  return { answer: last.answer, failure: last.failure, isLoading: last.asked !== asked, reload };
}
