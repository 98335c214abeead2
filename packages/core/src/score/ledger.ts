import { check, nonNegative, whole } from '../check.ts';

/** A score, what it is made of, and its streak. It is JSON data: pass it to `createLedger` to carry on from it. */
export interface LedgerState<Line extends string = string> {
  readonly total: number;
  /** What each line has given or taken. They always add up to the total. */
  readonly lines: Readonly<Record<Line, number>>;
  /** Successes in a row. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Ledger<Line extends string = string> extends LedgerState<Line> {
  /** Books whole points. A penalty takes only what is there. Returns what was really booked. */
  add(line: Line, points: number): number;
  /** Multiplies the total, rounds down, and books the difference, which it returns. */
  multiply(line: Line, factor: number): number;
  /** Counts a success. Returns how many came directly before it. */
  extendStreak(): number;
  endStreak(): void;
}

export interface LedgerOptions<Line extends string> {
  /** The lines of the breakdown, in order. */
  lines: readonly Line[];
  /** The least that the total can be: 0 by default, `-Infinity` for no floor. */
  floor?: number;
  /** A saved ledger to carry on from. */
  from?: LedgerState<Line> | undefined;
}

/** Keeps 100 × 1.15, which is 114.99999999999999 in binary, from rounding down to 114. */
const ROUNDING_SLACK = 1e-7;

export function createLedger<const Line extends string>({ lines, floor = 0, from }: LedgerOptions<Line>): Ledger<Line> {
  check(floor <= 0 && Math.floor(floor) === floor, 'floor', 'a whole number, 0 or less', floor);
  const booked = lines.map((line) => [line, whole(line, from?.lines[line] ?? 0)] as const);

  const ledger = {
    total: booked.reduce((sum, [, points]) => sum + points, 0),
    lines: Object.fromEntries(booked) as Record<Line, number>,
    streak: whole('streak', from?.streak ?? 0, 0),
    bestStreak: whole('bestStreak', from?.bestStreak ?? 0, 0),
    add(line: Line, points: number): number {
      check(lines.includes(line), 'line', `one of ${lines.join(', ')}`, line);
      const change = Math.max(ledger.total + whole('points', points), floor) - ledger.total;
      ledger.lines[line] += change;
      ledger.total += change;
      return change;
    },
    multiply: (line: Line, factor: number): number =>
      ledger.add(line, Math.floor(ledger.total * nonNegative('factor', factor) + ROUNDING_SLACK) - ledger.total),
    extendStreak(): number {
      ledger.bestStreak = Math.max(ledger.bestStreak, ledger.streak + 1);
      return ledger.streak++;
    },
    endStreak() {
      ledger.streak = 0;
    },
  };
  return ledger;
}
