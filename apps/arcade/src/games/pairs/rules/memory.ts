import type { Random } from '@sundown/core';
import type { Face } from './deck.ts';
import type { PairsEvent } from './events.ts';

/** What a computer knows. It learns from events and never reads the cards, so it cannot cheat. */
export interface Memory {
  /** How many cards it can hold. */
  capacity: number;
  /** Faces by place. The one seen longest ago comes first. */
  known: Map<number, Face>;
}

/** What anyone can see by looking at the table. */
export interface InSight {
  /** The places of the cards that are neither matched nor picked. */
  choices: readonly number[];
  /** The face of the first card of the move under way. */
  picked: Face | undefined;
}

export const createMemory = (cards: number, share: number): Memory => ({
  capacity: Math.ceil(cards * share),
  known: new Map(),
});

export function remember({ capacity, known }: Memory, event: PairsEvent) {
  if (event.type === 'matched') for (const place of event.places) known.delete(place);
  if (event.type !== 'flipped' && event.type !== 'glimpsed') return;
  known.delete(event.place);
  known.set(event.place, event.face);
  if (known.size > capacity) known.delete(known.keys().next().value!);
}

/** The place of a card that is known to make a pair, or else of one that is not known. */
export function chooseCard({ known }: Memory, { choices, picked }: InSight, random: Random): number {
  const recalled = [...known].filter(([place]) => choices.includes(place));
  const isKnownTwice = (face: Face) => recalled.filter(([, other]) => other === face).length === 2;
  const sure = recalled.find(([, face]) => (picked ? face === picked : isKnownTwice(face)));
  return sure?.[0] ?? random.pick(choices.filter((place) => !known.has(place)));
}
