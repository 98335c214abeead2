import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LETTERS } from '@sundown/arcade/headless';

export const newToken = () => randomBytes(32).toString('base64url');

export const newCode = (length: number) =>
  Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** A token is random and long, so its hash needs no salt and need not be slow. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('base64url');
