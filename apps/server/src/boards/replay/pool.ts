import { availableParallelism } from 'node:os';
import { Refused } from '../../http/refusal.ts';
import { startThread, type Thread } from '../../thread.ts';
import type { Checks } from './check-run.ts';
import type { Question, Verdict } from './replay.thread.ts';

const USUAL = {
  /** One core is left to the rooms. */
  threads: Math.min(Math.max(availableParallelism() - 1, 1), 4),
  /** Runs that may wait for a thread: a few seconds' work. */
  queue: 64,
  /** Milliseconds for one run, and for its thread to start. The largest run takes under a second. */
  timeLimit: 30_000,
  file: new URL('./replay.thread.ts', import.meta.url),
};

/** In megabytes, for each thread. */
const HEAP = 256;
/** Seconds after which a full queue has room again. */
const RETRY_AFTER = 3;

export type Pool = ReturnType<typeof createPool>;

/** Threads start when they are first needed. One that dies or overruns fails its own run alone, and is replaced. */
export function createPool(settings: Partial<typeof USUAL> = {}) {
  const { threads, queue, timeLimit, file } = { ...USUAL, ...settings };
  const slots = Array.from({ length: threads }, (): { thread?: Thread<Question, Verdict> } => ({}));
  const free = [...slots];
  const waiting: ((slot: (typeof slots)[number]) => void)[] = [];
  let isStopped = false;

  function refuseIfFull() {
    if (free.length === 0 && waiting.length >= queue) throw new Refused('busy', { retryAfter: RETRY_AFTER });
  }

  async function ask(question: Question): Promise<Verdict> {
    refuseIfFull();
    const slot = free.pop() ?? (await new Promise<(typeof slots)[number]>((resolve) => waiting.push(resolve)));
    let timer: NodeJS.Timeout | undefined;
    try {
      if (isStopped) throw new Error('The pool has stopped.');
      if (!slot.thread || slot.thread.hasEnded())
        slot.thread = startThread(file, { resourceLimits: { maxOldGenerationSizeMb: HEAP } });
      timer = setTimeout(slot.thread.stop, timeLimit);
      return await slot.thread.ask(question);
    } catch (error) {
      throw isStopped ? new Refused('unavailable', { retryAfter: RETRY_AFTER }) : error;
    } finally {
      clearTimeout(timer);
      const next = waiting.shift();
      if (next) next(slot);
      else free.push(slot);
    }
  }

  return {
    /** Rejects with `Refused` if the run does not count, or the queue is full. */
    async check<Name extends keyof Checks>(check: Name, sent: Parameters<Checks[Name]>[0]) {
      const verdict = await ask({ check, sent });
      if ('refused' in verdict) throw new Refused(verdict.refused.code, { message: verdict.refused.message });
      return verdict.passed as Awaited<ReturnType<Checks[Name]>>;
    },

    refuseIfFull,
    waiting: () => waiting.length,

    async stop(this: void) {
      isStopped = true;
      await Promise.all(slots.map(async ({ thread }) => thread?.stop()));
    },
  };
}
