import { check, nonNegative, whole } from '../check.ts';

/** A ledger's breakdown and streak, as JSON data. */
export interface SavedLedger<Line extends string = string> {
  /** What each line has given or taken. They always add up to the total. */
  readonly lines: Readonly<Record<Line, number>>;
  /** Successes in a row. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** A score, what it is made of, and its streak. */
export interface Ledger<Line extends string = string> extends SavedLedger<Line> {
  readonly total: number;
  /** Books whole points. A penalty takes only what is there. Returns what was really booked. */
  add(line: Line, points: number): number;
  /** Multiplies the total, rounds down, and books the difference, which it returns. */
  multiply(line: Line, factor: number): number;
  /** Counts a success. Returns how many came directly before it. */
  extendStreak(): number;
  endStreak(): void;
  save(): SavedLedger<Line>;
  /** Replaces the ledger's state. A line that the save lacks is 0. */
  restore(saved: SavedLedger): void;
}

export interface LedgerOptions<Line extends string> {
  /** The lines of the breakdown, in order. */
  lines: readonly Line[];
  /** The least that the total can be: 0 by default, `-Infinity` for no floor. */
  floor?: number;
}

/** Keeps 100 × 1.15, which is 114.99999999999999 in binary, from rounding down to 114. */
const ROUNDING_SLACK = 1e-7;

/** Each ledger's floor, so that a snapshot can make the ledger again. */
export const ledgerFloors = new WeakMap<object, number>();

export function createLedger<const Line extends string>({ lines, floor = 0 }: LedgerOptions<Line>): Ledger<Line> {
  check(Array.isArray(lines as unknown), 'lines', 'a list of names', lines);
  check(floor <= 0 && Math.floor(floor) === floor, 'floor', 'a whole number, 0 or less', floor);
  const empty = Object.fromEntries(lines.map((line) => [line, 0])) as Record<Line, number>;
  const checkLine = (line: string) => check(Object.hasOwn(empty, line), 'line', `one of ${lines.join(', ')}`, line);

  const ledger = {
    total: 0,
    lines: { ...empty },
    streak: 0,
    bestStreak: 0,
    add(line: Line, points: number): number {
      checkLine(line);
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
    save: (): SavedLedger<Line> => ({
      lines: { ...ledger.lines },
      streak: ledger.streak,
      bestStreak: ledger.bestStreak,
    }),
    restore(saved: SavedLedger) {
      check(Boolean(saved?.lines), 'saved', 'a save of a ledger', saved);
      Object.keys(saved.lines).forEach(checkLine);
      const total = Object.entries(saved.lines).reduce((sum, [line, points]) => sum + whole(line, points), 0);
      check(total >= floor, 'the saved total', `${floor} or more`, total);
      const streak = whole('streak', saved.streak, 0);
      Object.assign(ledger, { total, streak, bestStreak: whole('bestStreak', saved.bestStreak, streak) });
      Object.assign(ledger.lines, empty, saved.lines);
    },
  };
  ledgerFloors.set(ledger, floor);
  return ledger;
}
