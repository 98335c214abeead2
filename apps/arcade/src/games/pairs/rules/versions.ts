export const RULES_VERSION = 2;

/** Every way in which the released versions of the rules differ. A stored game keeps those that it was begun with. */
export const switchesFor = (rulesVersion: number) => ({
  /** The table closes at `CLOSING_TIME`, cleared or not. */
  closes: rulesVersion >= 2,
  /** After a person's miss, the next person's turn begins when the pair has turned back. */
  waitsBetweenPeople: rulesVersion >= 2,
  /** Outside Solo, a card of a missed pair that is still up can start the next move. */
  picksMissedCards: rulesVersion >= 2,
  /** A press counts only from the seat to move. Before, every press was logged as player 0's, whoever sat there. */
  checksSeat: rulesVersion >= 2,
});
