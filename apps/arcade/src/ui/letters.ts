/**
 * A style whose `--letters` is the length of the longest word. CSS divides a width by that and by `--letter-width`, in em,
 * to find the size of type at which the word fits in any language.
 */
export const lettersOf = (text: string) => ({
  '--letters': Math.max(...text.split(/ |(?<=-)/).map(({ length }) => length)),
});

/** The same for text that stays on one line, so all of it counts. */
export const lettersOfLine = (text: string) => ({ '--letters': text.length });
