/**
 * A pick's value is the card's place, from 0. It and a peek count only from the seat whose turn it is.
 * `arrange` notes in how many columns the player sees the cards, so that a continued game lays them out the same.
 */
export const ActionType = { pick: 0, peek: 1, arrange: 2 } as const;
