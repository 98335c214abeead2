import type { Level } from '../../../contract.ts';

/** A computer fires `reaction` ms after the signal, give or take `spread`. */
export interface Reflexes {
  reaction: number;
  spread: number;
  /** Its chance of one in a round. */
  falseStarts: number;
  /** Its chance of firing at each false call. */
  fooled: number;
}

/** The ladder, from the bottom. */
export const RIVALS = [
  { id: 'gus', reaction: 520, spread: 90, falseStarts: 0.12, fooled: 0.18 },
  { id: 'bull', reaction: 410, spread: 70, falseStarts: 0.08, fooled: 0.15 },
  { id: 'slim', reaction: 335, spread: 50, falseStarts: 0.05, fooled: 0.12 },
  { id: 'ruby', reaction: 280, spread: 40, falseStarts: 0.02, fooled: 0.09 },
  { id: 'dolores', reaction: 230, spread: 30, falseStarts: 0, fooled: 0.06 },
] as const;

/** For a computer in a seat. */
export const REFLEXES: Record<Level, Reflexes> = {
  easy: { reaction: 520, spread: 90, falseStarts: 0.12, fooled: 0.18 },
  normal: { reaction: 375, spread: 60, falseStarts: 0.06, fooled: 0.12 },
  hard: { reaction: 260, spread: 35, falseStarts: 0.02, fooled: 0.07 },
};
