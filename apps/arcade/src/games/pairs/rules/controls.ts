/** The types of action. A pick's value is the card's place, from 0. Both count for the person whose turn it is. */
export const Act = { pick: 0, peek: 1 } as const;
