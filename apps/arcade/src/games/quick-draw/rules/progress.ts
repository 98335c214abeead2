import type { Phrase } from '../../contract.ts';
import { wavesOf } from './bounty/hunt.ts';
import { roundsOfMatch, winsOf } from './duel/duel.ts';
import { RIVALS } from './duel/rivals.ts';
import type { State } from './modes.ts';
import { ledgerOf, livesOf } from './street/street.ts';

export function progressOf(state: State): Phrase {
  // Until a round is live, the one to come is meant.
  const coming = Number(state.flow.phase !== 'live');
  if (state.mode === 'duel') {
    const { rival } = state.flow;
    const wins = winsOf(state).join(' – ');
    if (rival !== null) return { id: 'progress.ladder', values: { rival: RIVALS[rival].id, wins } };
    return { id: 'progress.duel', values: { round: roundsOfMatch(state.flow).length + coming, wins } };
  }
  const values = { wave: state.flow.wave + coming, lives: livesOf(state), points: ledgerOf(state).total };
  if (state.mode === 'classic') return { id: 'progress.classic', values };
  const { kind } = state.flow.round;
  if (kind !== 'wave') return { id: kind === 'boss' ? 'progress.boss' : 'progress.bonus', values };
  return { id: 'progress.wave', values: { ...values, waves: wavesOf(state) } };
}

export function restartCost(state: State): Phrase | undefined {
  const count = state.mode === 'duel' ? state.flow.rivalsBeaten : 0;
  return count === 0 ? undefined : { id: 'restartCost', values: { count } };
}
