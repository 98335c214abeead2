import type { RoomRules } from '../../room-rules.ts';
import { levelOf } from '../seating.ts';
import { isForged, PRESS } from './party.ts';

/** For a game in which the button is held, and every seat has something to do throughout. */
export const roomRules: RoomRules = {
  offers: {},
  allows: (command) => command.type === PRESS && !isForged(command),
  awaits: () => true,
  idleAfter: 14_000,
  held: [PRESS],
  identify: ({ type, seat }: { type: string; seat?: number }) => `${type} ${seat}`,
  adapt: ({ options, seats }) => ({ options: { ...options, ...levelOf(seats) }, seats }),
};
