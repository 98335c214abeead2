import type { Night } from '../../night/night.ts';
import { championsOf } from '../../night/standings.ts';
import { recordChampion } from '../../profile/model/champions.ts';
import { updateProfile } from '../../profile/storage/store.ts';

/** Tells the town who has won a night. Telling it again changes nothing. */
export function recordChampions(night: Night) {
  updateProfile((draft) => {
    for (const { player, points } of championsOf(night)) {
      const { character, computer } = player.seat;
      const win = { night: night.id, date: Date.now(), points, players: night.players.length };
      recordChampion(draft, { ...win, name: player.name, character, isComputer: Boolean(computer) });
    }
  });
}
