// What an operator can choose. The command reads this for its help, so it imports nothing.

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** Enough for a party behind one address. Loopback is held only to a limit that was asked for. */
export const ADDRESS_LIMITS = { triesPerAddress: 600, roomsPerAddress: 20, socketsPerAddress: 200 };

export type AddressLimit = keyof typeof ADDRESS_LIMITS;

export interface Settings extends Partial<Record<AddressLimit, number>> {
  port: number;
  /** The address to listen on, or true for all. */
  host: string | true;
  redis?: string;
  /** Where players reach this process. It ends in a slash. */
  publicUrl?: string;
  /** The addresses and subnets whose `X-Forwarded-For` is believed. */
  trustProxy: readonly string[];
  /** Other sites whose pages may use this server. */
  allowOrigin: readonly string[];
  /** The folder of the SQLite database. */
  data?: string;
  /** The URL of a PostgreSQL database, to use in its place. */
  database?: string;
  /** In all processes together. */
  maxRooms: number;
  /** Seconds for which games may go on once the server is stopping. */
  drainTime: number;
  logLevel?: (typeof LOG_LEVELS)[number];
  metricsToken?: string;
}

export const DEFAULTS = {
  // One that other tools don't take: a browser ties the records and the offline copy to it.
  port: 1873,
  host: '127.0.0.1',
  trustProxy: [],
  allowOrigin: [],
  maxRooms: 500,
  drainTime: 300,
} satisfies Settings;

/** Keeps the server from starting. Its message is for the operator. */
export class StartError extends Error {}
