// Who has each seat of a match. These bytes travel among the game's own, which never begin with `MARK`.

const MARK = 255;
const ABSENCES = [undefined, 'away', 'idle', 'spent'] as const;

/**
 * Why the computer has a person's seat.
 * - `away`: their page has dropped, is hidden or has not loaded. They get it back on their return.
 * - `idle`: they have pressed nothing for too long. They get it back at their next press.
 * - `spent`: they have sent their whole share of the actions that a replay may hold. It is not given back.
 */
export type Absence = NonNullable<(typeof ABSENCES)[number]>;

export interface SeatStatus {
  absence?: Absence;
  /** Whole seconds until the computer takes it for being idle, once that is near. */
  idleIn?: number;
}

/** What a page that is drawing sends when it has had nothing else to send for `HEARTBEAT_EVERY` milliseconds. */
export const HEARTBEAT = Uint8Array.of(MARK);
export const HEARTBEAT_EVERY = 600;

/** Whether these bytes are a report or a heartbeat, and so not the game's. */
export const isAboutSeats = (bytes: Uint8Array) => bytes[0] === MARK;

export const writeSeatReport = (seats: readonly SeatStatus[]) =>
  Uint8Array.of(MARK, ...seats.flatMap(({ absence, idleIn = 0 }) => [ABSENCES.indexOf(absence), idleIn]));

export const readSeatReport = (bytes: Uint8Array): SeatStatus[] =>
  Array.from({ length: bytes.length >> 1 }, (_, seat) => ({
    absence: ABSENCES[bytes[1 + 2 * seat]],
    idleIn: bytes[2 + 2 * seat] || undefined,
  }));
