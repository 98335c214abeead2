import { createRandom } from '@sundown/core';
import { COUNT_IN, GUARD } from './tuning.ts';

/** He dozes, stirs, and then either dozes again, which is a feint, or turns and looks. */
export type Phase = 'doze' | 'stir' | 'turn' | 'look';

export function createGuard(seed: number) {
  const random = createRandom(seed, 'guard');
  return {
    phase: 'doze' as Phase,
    previous: 'doze' as Phase,
    since: COUNT_IN,
    until: COUNT_IN + random.int(...GUARD.doze),
    deck: [] as boolean[],
    random,
  };
}

export type Guard = ReturnType<typeof createGuard>;

function nextPhase(guard: Guard): Phase {
  if (guard.phase === 'doze') return 'stir';
  if (guard.phase === 'turn') return 'look';
  if (guard.phase === 'look') return 'doze';
  if (guard.deck.length === 0) guard.deck = guard.random.shuffle(GUARD.deck);
  return guard.deck.pop() ? 'turn' : 'doze';
}

/** Nothing that a robber does changes the guard, so a rollback never takes one of his signals back. */
export function beginNextPhase(guard: Guard) {
  guard.previous = guard.phase;
  guard.phase = nextPhase(guard);
  guard.since = guard.until;
  const [shortest, longest] = GUARD[guard.phase];
  guard.until += guard.random.int(shortest, longest);
}
