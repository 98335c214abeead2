// From what the player has chosen to the runs that are raced.
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { MOST_GHOSTS } from '../../games/contract.ts';

/** A run that could be raced. */
export interface Candidate {
  /** Two choices that come to the same run give the same. */
  key: string;
  name: string;
  score: number;
  tint?: string;
  /** Gives its result, or undefined if it does not hold. Rejects with a `BoardsFailure`. */
  load(signal: AbortSignal): Promise<unknown>;
}

/** For other people, and unlike any medal or the player's own best. */
const TINTS = [PALETTE.blossom, '#6fe38a', '#b48cff'];

/** Each choice's first run, and then as many of their others as there is room for. */
export function lineUp(byChoice: readonly (readonly Candidate[])[]) {
  const chosen = new Map<string, Candidate>();
  function take(candidate: Candidate | undefined) {
    if (candidate && chosen.size < MOST_GHOSTS && !chosen.has(candidate.key)) chosen.set(candidate.key, candidate);
  }
  for (const [first] of byChoice) take(first);
  byChoice.flat().forEach(take);
  const tints = [...TINTS];
  return [...chosen.values()].map((candidate) => ({ ...candidate, tint: candidate.tint ?? tints.shift()! }));
}

/** One more than there is room for takes the place of one that races nobody, or else of the earliest. */
export function toggled(choices: readonly string[], choice: string, isEmpty: (choice: string) => boolean) {
  if (choices.includes(choice)) return choices.filter((other) => other !== choice);
  const dropped = choices.length < MOST_GHOSTS ? undefined : (choices.find(isEmpty) ?? choices[0]);
  return [...choices.filter((other) => other !== dropped), choice];
}

/** Those who are ahead of a time, the nearest first, and then those who are not. */
export function byNearness<Entry extends { score: number }>(entries: readonly Entry[], own = Infinity) {
  const inOrder = entries.toSorted((one, other) => one.score - other.score);
  return [...inOrder.filter(({ score }) => score < own).reverse(), ...inOrder.filter(({ score }) => score >= own)];
}
