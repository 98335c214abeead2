import { GAMES } from '../games/index.ts';

/** Goes up whenever a message, the room's state or a game's snapshot changes its shape. */
const PROTOCOL = 1;

/** A page and a server can play together only if theirs are equal. */
export const VERSION = [PROTOCOL, ...GAMES.map(({ id, rulesVersion }) => `${id}@${rulesVersion}`)].join(' ');
