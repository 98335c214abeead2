import type { Effects } from '../../art/effects/effects.ts';
import { playSound } from '../../audio/audio.ts';
import { winnersOf, type PartyOptions, type PartySimulation } from '../common/party/party.ts';
import type { Play } from '../presentation.ts';

/** Cheers if a seat at this screen has won, and mourns if none has. A watcher cheers for any seat. */
export function showEnding({ simulation, shown }: Play<PartyOptions, PartySimulation>, effects: Effects) {
  const hasWon = shown.length === 0 || winnersOf(simulation.result()!).some((seat) => shown.includes(seat));
  playSound(hasWon ? 'celebration' : 'defeat');
  if (hasWon) effects.celebrate();
}

/** Whether the game is over only by this page's guess. */
export const isEndUnconfirmed = (unconfirmed: readonly { type: string }[] = []) =>
  unconfirmed.some(({ type }) => type === 'over');
