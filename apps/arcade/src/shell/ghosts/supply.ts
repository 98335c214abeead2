// Finds and loads the chosen ghosts in the background. Nothing waits for it.
import { computed, signal, type Signal } from '@preact/signals';
import { BoardsFailure, type FailureReason } from '../../online/boards/client.ts';
import { lineUp, type Candidate } from './line-up.ts';
import { findCandidates, type Contest } from './sources.ts';

/** Under way while it has neither. */
interface Work<Value> {
  value?: Value;
  failure?: FailureReason | 'unconfirmed';
}

type Works<Value> = Signal<ReadonlyMap<string, Work<Value>>>;

export type Supply = ReturnType<typeof createSupply>;

export function createSupply(stopped: AbortSignal) {
  const chosen = signal<readonly string[]>([]);
  /** By choice. */
  const searches: Works<readonly Candidate[]> = signal(new Map());
  /** By a candidate's key. They outlast a contest, so each run is fetched and replayed once. */
  const results: Works<unknown> = signal(new Map());
  const raced = computed(() => lineUp(chosen.value.map((choice) => searches.value.get(choice)?.value ?? [])));
  let subject: string | undefined;

  /** What was found before stays meanwhile, and also if this fails. Only the latest work for a key counts. */
  async function begin<Value>(works: Works<Value>, key: string, work: () => Promise<Value | undefined>) {
    const set = (state: Work<Value>) => (works.value = new Map(works.peek()).set(key, state));
    const underWay = { value: works.peek().get(key)?.value };
    set(underWay);
    const ended = await work().then(
      (value): Work<Value> => (value === undefined ? { failure: 'unconfirmed' } : { value }),
      (error: unknown): Work<Value> => {
        if (!(error instanceof BoardsFailure) && !stopped.aborted) throw error;
        return underWay.value ? underWay : { failure: error instanceof BoardsFailure ? error.reason : 'offline' };
      },
    );
    if (!stopped.aborted && works.peek().get(key) === underWay) set(ended);
  }

  function loadRaced(mayRetry: boolean) {
    for (const candidate of raced.peek()) {
      const known = results.peek().get(candidate.key);
      const isRetried = mayRetry && known?.failure && known.failure !== 'unconfirmed';
      if (!known || isRetried) void begin(results, candidate.key, () => candidate.load(stopped));
    }
  }

  return {
    /** Those that have arrived. */
    ghosts: computed(() =>
      raced.value.flatMap(({ key, name, tint }) => {
        const result = results.value.get(key)?.value;
        return result === undefined ? [] : { name, tint, result };
      }),
    ),

    /** Undefined `runs` are still being looked for. Of a choice that is made, they are those that there is room for. */
    statusOf(choice: string) {
      const { value: found, failure } = searches.value.get(choice) ?? {};
      const inRace = raced.value.filter(({ key }) => found?.some((candidate) => candidate.key === key));
      const loads = chosen.value.includes(choice) ? inRace.map(({ key }) => results.value.get(key)) : [];
      return {
        runs: loads.length > 0 ? inRace : found?.slice(0, 1),
        isLoading: loads.some((load) => !load?.failure && load?.value === undefined),
        failure: failure ?? loads.find((load) => load?.failure)?.failure,
      };
    },

    /**
     * Races the `choices`, and only looks up the `others`. What failed is tried again. With `isStale`, all is looked up
     * again, as others may have set times.
     */
    want(contest: Contest, choices: readonly string[], { others = [] as readonly string[], isStale = false } = {}) {
      const { game, options, record, challenge } = contest;
      const next = JSON.stringify([game.board(options)?.key, record?.id, challenge?.steps]);
      if (next !== subject) searches.value = new Map();
      subject = next;
      chosen.value = choices;
      for (const choice of new Set([...choices, ...others])) {
        const known = searches.peek().get(choice);
        if (known && !known.failure && !isStale) continue;
        void begin(searches, choice, () => findCandidates(choice, contest)).then(() => loadRaced(false));
      }
      loadRaced(true);
    },
  };
}
