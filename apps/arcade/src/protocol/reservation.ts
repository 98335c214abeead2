/** The answer to `POST /api/rooms`: where to open a socket, once and soon. */
export interface Reservation {
  /** Relative to the server's address. */
  path: string;
  /** The address of the process that has the room, where there are several. Any other relays to it. */
  home?: string;
}

/** The most bytes in one message from a page. */
export const LONGEST_MESSAGE = 4096;
