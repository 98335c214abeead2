import { PAUSE, STALL, type Action } from '@sundown/core';
import { HAND_OVER, type Level, type Seat } from '../contract.ts';

/** Who plays each seat at present. It is plain data, for a game's state. */
export const createSeating = (seats: readonly Seat[]) => ({
  isComputer: seats.map(({ computer }) => computer !== undefined),
});

export type Seating = ReturnType<typeof createSeating>;

/** Whether these seats play in an online room. */
export const areOnline = (seats: readonly Seat[]) => seats.some(({ isOnline }) => isOnline);

/** The option `level` that describes these seats' computers, if they have any. */
export function levelOf(seats: readonly Seat[]): { level?: Level } {
  const level = seats.find(({ computer }) => computer)?.computer;
  return level ? { level } : {};
}

/** How well a computer plays this seat. Online it stands in badly, so that dropping out is no way to win. */
export const levelIn = ({ computer, isOnline }: Seat): Level => computer ?? (isOnline ? 'easy' : 'normal');

/** Pauses and stalls concern the whole device, so their `player` means nothing. */
export const isOfDevice = ({ type }: Action) => type === PAUSE || type === STALL;

/** Whether a seat began with a person in it. No other can act, or be handed over. */
export const isPersonsSeat = (seats: readonly Seat[], seat: number) => seat in seats && !seats[seat].computer;

/**
 * Checks an action against its seat, and says whether the rules should take it. A hand-over is carried out here, and
 * passed on only if it changed who plays.
 */
export function admit(seats: readonly Seat[], { isComputer }: Seating, action: Action): boolean {
  const { player, type, value } = action;
  if (isOfDevice(action)) return true;
  if (!isPersonsSeat(seats, player)) return false;
  if (type !== HAND_OVER) return !isComputer[player];
  if (isComputer[player] === value > 0) return false;
  isComputer[player] = value > 0;
  return true;
}
