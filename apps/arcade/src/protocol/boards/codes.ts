import { readCode } from '../room-code.ts';

/** 52 bits. It is the group's only lock, and never changes. */
export const GROUP_CODE_LENGTH = 12;
/** 43 bits, which last for minutes. */
export const MOVE_CODE_LENGTH = 10;

/** It may be a whole invite. */
export const readGroupCode = (text: string) =>
  readCode(/#\/group\/([a-z]+)/i.exec(text)?.[1] ?? text, GROUP_CODE_LENGTH);

export const readMoveCode = (text: string) => readCode(text, MOVE_CODE_LENGTH);
