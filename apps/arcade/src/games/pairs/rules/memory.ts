import type { Random } from '@sundown/core';
import type { Face } from './deck.ts';
import type { PairsEvent } from './events.ts';

export type Memory = ReturnType<typeof createMemory>;

/** A player's mind, which holds `share` of the `cards`. It is given events and never the table, so it cannot cheat. */
export function createMemory(cards: number, share: number) {
  const span = Math.ceil(cards * share);
  const inPlay = new Set(Array.from({ length: cards }, (_, place) => place));
  /** The one seen longest ago comes first. */
  const known = new Map<number, Face>();
  /** The first card of the move under way. */
  let open: number | undefined;

  function see(place: number, face: Face) {
    known.delete(place);
    known.set(place, face);
    if (known.size > span) known.delete(known.keys().next().value!);
  }

  const twinOf = (place: number) =>
    [...known].find(([other, face]) => other !== place && face === known.get(place))?.[0];

  return {
    watch(event: PairsEvent) {
      if (event.type === 'flipped' || event.type === 'glimpsed') see(event.place, event.face);
      if (event.type === 'flipped') open = open === undefined ? event.place : undefined;
      if (event.type !== 'matched') return;
      for (const place of event.places) {
        known.delete(place);
        inPlay.delete(place);
      }
    },

    /** The place of a card that it knows to make a pair, or else of one that it doesn't know. */
    choose(random: Random): number {
      const sure = open === undefined ? [...known.keys()].find((place) => twinOf(place) !== undefined) : twinOf(open);
      return sure ?? random.pick([...inPlay].filter((place) => !known.has(place)));
    },
  };
}
