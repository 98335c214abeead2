import { closeRound } from '../street/rounds.ts';
import { LIVES } from '../street/street.ts';
import type { Hunt } from './hunt.ts';

/** Winning a bonus round gives back a lost life. */
export function closeBonusRound(hunt: Hunt, won: boolean, at: number) {
  hunt.bonusWon = won;
  if (won) {
    hunt.events.push({ type: 'bonusWon', extraLife: hunt.lives < LIVES });
    hunt.lives = Math.min(hunt.lives + 1, LIVES);
  }
  hunt.lastBlow = { at };
  closeRound(hunt);
}
