import { STEP } from '../games/contract.ts';
import { Refusal, type RefusalCode } from '../games/refusal.ts';
import type { Values } from '../messages/catalogue.ts';

/** Each is well above real use, and is checked before the work that it bounds. */
export const LIMITS = {
  /** In characters. A longer run is shared as a file. */
  link: 32_000,
  /** In one message or file. */
  links: 1000,
  /** The characters of it that are searched for them. */
  searched: 1_000_000,
  /** In bytes. */
  runFile: 8_000_000,
  exportFile: 16_000_000,
  unpacked: 2_000_000,
  /** Two hours of play time. */
  steps: (2 * 60 * 60_000) / STEP,
  actions: 200_000,
  /** A run with more is replayed only on request. An action can cost the rules as much as ten steps. */
  actionsUnasked: 50_000,
  /** Of a run's JSON, less its actions. Two hours give at most 60,000 values of shots, or 600,000 letters of ghost. */
  heading: { values: 100_000, letters: 1_000_000 },
  /** Levels of lists and objects in a run's result. */
  nesting: 32,
  /** Of a profile's JSON, with its export's wrapping. */
  profileValues: 1_000_000,
  /** Of an imported profile: its days, and the entries in each other part. */
  days: 20_000,
  profilePart: 2000,
  /** Of the track editor. */
  drafts: 50,
  /** In characters as a reader counts them. */
  nickname: 24,
};

export function refusePast(limit: number, amount: number, code: RefusalCode & `limit.${string}`, values?: Values) {
  if (amount > limit) throw new Refusal(code, { limit, ...values });
}
