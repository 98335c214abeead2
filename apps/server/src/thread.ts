// Worker threads that answer questions, from source and from the built command alike.
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads';

/** An error loses its own fields on the way, so its code travels beside it. */
type Reply<Answer> = { answer: Answer } | { error: Error; code: unknown };

export interface Thread<Question, Answer> {
  /** Questions are answered in turn. Rejects with what the thread threw, or once it has ended. */
  ask(this: void, question: Question): Promise<Answer>;
  hasEnded(this: void): boolean;
  /** Ends it, also in mid-answer. */
  stop(this: void): Promise<void>;
}

async function scriptOf(file: URL) {
  const isBuilt = !import.meta.url.endsWith('.ts');
  return isBuilt ? new URL(file.href.replace(/\.ts$/, '.js')) : (await import('./thread-bundle.ts')).bundleOf(file);
}

/**
 * `file` is `new URL('./name.thread.ts', import.meta.url)`, and calls `answerQuestions`. The build finds it by that ending.
 * A thread with no question to answer does not keep the process alive.
 */
export function startThread<Question, Answer>(file: URL, options: WorkerOptions = {}): Thread<Question, Answer> {
  const waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  let ending: Error | undefined;

  function end(error = new Error('The thread has ended.')) {
    ending ??= error;
    for (const asker of waiting.splice(0)) asker.reject(ending);
  }

  async function start() {
    const worker = new Worker(await scriptOf(file), options).on('error', end).on('exit', () => end());
    worker.on('message', (reply: Reply<Answer>) => {
      const asker = waiting.shift();
      if (waiting.length === 0 && !ending) worker.unref();
      if ('answer' in reply) asker?.resolve(reply.answer);
      else asker?.reject(Object.assign(reply.error, { code: reply.code }));
    });
    worker.unref();
    return worker;
  }

  const starting = start().catch((error: Error) => end(error));

  return {
    async ask(question) {
      const worker = await starting;
      if (ending || !worker) throw ending;
      worker.postMessage(question);
      worker.ref();
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    hasEnded: () => ending !== undefined,
    async stop() {
      end();
      await (await starting)?.terminate();
    },
  };
}

/** The thread's side. */
export function answerQuestions(answer: (question: never) => unknown) {
  async function reply(question: never): Promise<Reply<unknown>> {
    try {
      return { answer: await answer(question) };
    } catch (thrown) {
      const { message = String(thrown), stack, code } = Object(thrown) as Partial<NodeJS.ErrnoException>;
      return { error: Object.assign(new Error(message), { stack }), code };
    }
  }
  let turn = Promise.resolve();
  parentPort!.on('message', (question) => {
    turn = turn.then(async () => parentPort!.postMessage(await reply(question as never)));
  });
}
