/** No vowel, so that no code spells a word, and nothing that reads as another sign. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

/** The code in what was typed or pasted: in either case, and with spaces or dashes, also as an address escapes them. */
export function readCode(text: string, length: number): string | undefined {
  const code = text
    .normalize('NFKC')
    .replace(/%20|[\s-]/g, '')
    .toUpperCase();
  return new RegExp(`^[${CODE_LETTERS}]{${length}}$`).test(code) ? code : undefined;
}

/** It may be a whole invite. */
export const readRoomCode = (text: string) => readCode(/#\/room\/([a-z]+)/i.exec(text)?.[1] ?? text, CODE_LENGTH);
