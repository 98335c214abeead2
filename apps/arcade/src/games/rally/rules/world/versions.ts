export const RULES_VERSION = 2;

/** Each released behaviour that has changed since. A stored game is played with those of its version turned on. */
export function switchesFor(rulesVersion: number) {
  const isFirst = rulesVersion === 1;
  return {
    /** Every slide shoves the kart sideways, however soon after the last, so mashing the drift key builds up speed. */
    unlimitedKicks: isFirst,
    /** A light brake replaces the drag of sand and of coasting, and so keeps more speed than no brake. */
    brakeReplacesDrag: isFirst,
    /** A press that is stamped before an earlier one can earn a start boost, even a second. */
    revsOutOfOrder: isFirst,
    /** The releases that a pause causes count as the player's: they throw dynamite and end a drift. */
    pauseLetsGo: isFirst,
    /** A race waits for ever for a person, and so do a cup's standings. */
    noTimeLimits: isFirst,
    /** `ActionType.skip` and `ActionType.giveUp` do nothing. */
    noSkipOrGiveUp: isFirst,
    /** No Greenhorn keeps up with a person who leads. */
    noChaser: isFirst,
    /** Each row of a result has an English name and a player's number, and only the first player has a tally. */
    namedResults: isFirst,
  };
}
