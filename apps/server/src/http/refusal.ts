import { REFUSALS_OF_BOARDS } from '../boards/refusals.ts';

/** Each reason's status, and what it tells somebody who reads the answer. A page words the code in its own language. */
export const REFUSALS = {
  malformed: [400, 'The request is not what this address takes.'],
  origin: [403, 'This server does not serve pages of that site. Its operator can add it with --allow-origin.'],
  operatorOnly: [403, 'This is for the operator only.'],
  notFound: [404, 'There is nothing at this address.'],
  closed: [404, 'No room has that code, or has it any more.'],
  method: [405, 'This address does not take that method.'],
  outdated: [409, 'The page and the server are of different versions.'],
  fault: [410, 'The process that had this room has failed.'],
  tooManyTries: [429, 'This address has tried too often. Wait a minute.'],
  tooManyRooms: [429, 'This address has all the rooms that it may.'],
  serverFull: [503, 'The server has all the rooms that it may.'],
  shutdown: [503, 'The server is stopping, and opens no more rooms.'],
  unavailable: [503, 'The server can’t do that just now. Try again.'],
  ...REFUSALS_OF_BOARDS,
} as const;

interface Particulars {
  status?: number;
  message?: string;
  /** In seconds. */
  retryAfter?: number;
}

/** Thrown by a route, it is answered as `{ code, message }`. */
export class Refused extends Error {
  readonly code: keyof typeof REFUSALS;
  readonly status: number;
  readonly headers: Record<string, string> = {};

  constructor(code: Refused['code'], { status, message, retryAfter }: Particulars = {}) {
    super(message ?? REFUSALS[code][1]);
    this.code = code;
    this.status = status ?? REFUSALS[code][0];
    if (retryAfter) this.headers['Retry-After'] = `${Math.ceil(retryAfter)}`;
    if (this.status === 401) this.headers['WWW-Authenticate'] = 'Bearer';
  }
}
