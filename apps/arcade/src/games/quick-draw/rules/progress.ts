import type { Hunt } from './bounty/hunt.ts';
import { roundsOfMatch, winsOf } from './duel/duel.ts';
import { RIVALS } from './duel/rivals.ts';
import type { State } from './modes.ts';
import type { Street } from './street/street.ts';

/** The wave in play, or from its break on the one to come. */
const comingWave = ({ wave, phase }: Street) => wave + Number(phase !== 'live');

function stageOf(hunt: Hunt): string {
  const { round, rounds } = hunt;
  if (round.kind !== 'wave') return round.kind === 'boss' ? 'The boss' : 'Bonus round';
  return `Wave ${comingWave(hunt)} of ${rounds.filter(({ kind }) => kind === 'wave').length}`;
}

export function describeProgress(state: State): string {
  if (state.mode === 'duel') {
    const round = roundsOfMatch(state).length + Number(state.phase !== 'live');
    const stage = state.rival === null ? `Round ${round}` : `Against ${RIVALS[state.rival].name}`;
    return `${stage}, ${winsOf(state).join(' – ')}`;
  }
  const { lives, ledger } = state;
  const stage = state.mode === 'bounty' ? stageOf(state) : `Wave ${comingWave(state)}`;
  return `${stage}, ${lives} ${lives === 1 ? 'life' : 'lives'}, ${ledger.total.toLocaleString('en-US')} points`;
}

export function restartCost(state: State): string | undefined {
  const beaten = state.mode === 'duel' ? state.rivalsBeaten : 0;
  return beaten === 0 ? undefined : `${beaten} beaten ${beaten === 1 ? 'rival' : 'rivals'}`;
}
