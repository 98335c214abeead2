// Whole numbers as letters and digits alone, which no chat takes for markup, and a double click selects in one piece.
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The lowest digit comes first. The second half of `DIGITS` counts as the first, and says that more follow. */
const BASE = DIGITS.length / 2;

export function writeNumber(value: number): string {
  return value < BASE ? DIGITS[value] : DIGITS[BASE + (value % BASE)] + writeNumber(Math.floor(value / BASE));
}

/** The numbers of a text of letters and digits. One that is left unfinished is dropped. */
export function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  let [value, worth] = [0, 1];
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    value += (digit % BASE) * worth;
    worth *= BASE;
    if (digit >= BASE) continue;
    numbers.push(value);
    [value, worth] = [0, 1];
  }
  return numbers;
}
