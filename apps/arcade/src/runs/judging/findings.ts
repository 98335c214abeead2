import type { Game } from '../../games/game.ts';
import { createCatalogue, type Phrase } from '../../messages/catalogue.ts';
import english from './findings.en.json' with { type: 'json' };

const t = createCatalogue(english);

/** A sentence about a run, as data. A game's own is worded by that game's catalogue. */
export type Finding = (Phrase<keyof typeof english> & { isOfGame?: undefined }) | (Phrase & { isOfGame: true });

export interface Findings {
  status: 'confirmed' | 'edited' | 'unchecked';
  /** Why it has that status. */
  reason: Finding;
  /** What makes a confirmed run hard to believe or to compare. */
  remarks: readonly Finding[];
}

export const ofGame = (phrase: Phrase): Finding => ({ ...phrase, isOfGame: true });

/** Puts a judgement into the player's language. */
export function describeJudgement({ game, status, reason, remarks }: Findings & { game: Game }) {
  const word = (finding: Finding) => (finding.isOfGame ? game.messages : t).phrase(finding);
  return {
    message: status === 'edited' ? t('edited', { finding: word(reason) }) : word(reason),
    remarks: remarks.map(word),
  };
}
