import type { Hunt } from '../bounty/hunt.ts';
import { closeRound } from '../street/rounds.ts';
import { LIVES, livesOf } from '../street/street.ts';

/** Winning a bonus round gives back a lost life. */
export function closeBonusRound(hunt: Hunt, won: boolean, at: number) {
  hunt.flow.bonusWon = won;
  if (won) {
    hunt.events.push({ type: 'bonusWon', extraLife: livesOf(hunt) < LIVES });
    hunt.Lives.count[hunt.player] = Math.min(livesOf(hunt) + 1, LIVES);
  }
  hunt.flow.lastShot = { at };
  closeRound(hunt);
}
