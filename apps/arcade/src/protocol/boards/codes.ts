import { CODE_LETTERS } from '../room-code.ts';

/** 52 bits. It is the group's only lock, and never changes. */
export const GROUP_CODE_LENGTH = 12;
/** 43 bits, which last for minutes. */
export const MOVE_CODE_LENGTH = 10;

function readCode(text: string, length: number): string | undefined {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return new RegExp(`^[${CODE_LETTERS}]{${length}}$`).test(code) ? code : undefined;
}

/** The code in what was typed or pasted: in either case, with spaces or dashes, or as a whole invite. */
export const readGroupCode = (text: string) =>
  readCode(/#\/group\/([a-z]+)/i.exec(text)?.[1] ?? text, GROUP_CODE_LENGTH);

export const readMoveCode = (text: string) => readCode(text, MOVE_CODE_LENGTH);
