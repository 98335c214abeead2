/** No vowel, so that no code spells a word, and nothing that reads as another sign. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** The code in what was typed or pasted: in either case, with spaces or dashes, or as a whole invite. */
export function readRoomCode(text: string): string | undefined {
  const typed = /#\/room\/([a-z]+)/i.exec(text)?.[1] ?? text;
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}
