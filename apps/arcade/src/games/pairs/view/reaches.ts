import type { PairsEvent } from '../rules/events.ts';

/** Milliseconds after which a pick is taken to be lost. It outlasts the wait between turns on the slowest link. */
const LOST_AFTER = 2500;

/** Picks on their way to a referee, who alone knows the faces. Each card lifts at once, and turns when its face comes. */
export function createReaches() {
  const reaches = new Map<number, { seat: number; age: number; isHeard: boolean }>();
  return {
    has: (place: number) => reaches.has(place),

    add(place: number, seat: number) {
      if (!reaches.has(place)) reaches.set(place, { seat, age: 0, isHeard: false });
    },

    /** The places of those that are new since the last call. */
    takeNew(): number[] {
      const fresh = [...reaches].filter(([, { isHeard }]) => !isHeard);
      for (const [, reach] of fresh) reach.isHeard = true;
      return fresh.map(([place]) => place);
    },

    /** Lets go of each card that has turned, or now never will. */
    update(events: readonly PairsEvent[], seatToMove: number | undefined, elapsed: number) {
      for (const event of events) if (event.type === 'flipped') reaches.delete(event.place);
      for (const [place, reach] of reaches) {
        reach.age += elapsed;
        if (reach.seat !== seatToMove || reach.age > LOST_AFTER) reaches.delete(place);
      }
    },
  };
}
