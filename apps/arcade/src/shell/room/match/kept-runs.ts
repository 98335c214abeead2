import { effect, signal, untracked } from '@preact/signals';
import type { FinishedMatch } from '../../../online/room-client.ts';
import { saveResult, type Earnings } from '../../../profile/results.ts';
import type { RoomGame } from '../../../protocol/room-games.ts';
import type { PlayerRun } from '../../../runs/run.ts';
import { toast, toastBadges } from '../../widgets/toasts.tsx';
import type { OpenRoom } from '../open-room.ts';
import { t } from './words.ts';

export interface KeptRun {
  game: RoomGame;
  run: PlayerRun;
  /** Undefined if the profile had it already. */
  earnings?: Earnings;
}

/** By the match's id, those that this device played. */
export const keptRuns = signal<ReadonlyMap<string, KeptRun>>(new Map());
/** The match whose page is open, which will show what it earned. */
export const matchOnScreen = signal<string | undefined>(undefined);
/** The matches whose player has been told what they earned. */
export const told = new Set<string>();

/** It counts as a game with friends does, for the first person at this device, and sets no record. */
function keep(id: string, game: RoomGame, { run: shared, seats: [seat], names }: FinishedMatch) {
  const run = { ...shared, seat, player: names[seat] };
  const earnings = saveResult({ id, game, run, ranked: false, firstTry: false });
  keptRuns.value = new Map(keptRuns.peek()).set(id, { game, run, earnings });
}

function tellOfUnseen() {
  for (const [id, { game, earnings }] of keptRuns.value) {
    if (id === matchOnScreen.value || told.has(id) || !earnings) continue;
    told.add(id);
    untracked(() => {
      toast({ title: t('kept.title'), text: t('kept.text', { game: game.title(), coins: earnings.coins }) });
      toastBadges(earnings.badges);
    });
  }
}

/** Stores each game that this device played as soon as the server sends it, whatever is on screen. Gives the way to stop. */
export function keepRuns({ finished, games }: Pick<OpenRoom, 'finished' | 'games'>): () => void {
  const stopKeeping = finished.subscribe((matches) => {
    for (const [id, match] of matches) {
      const game = games.find((other) => other.id === match.run.game);
      if (game && match.seats.length > 0 && !keptRuns.peek().has(id)) keep(id, game, match);
    }
  });
  const stopTelling = effect(tellOfUnseen);
  return () => {
    stopKeeping();
    stopTelling();
  };
}
