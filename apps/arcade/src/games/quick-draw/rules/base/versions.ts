export const RULES_VERSION = 2;

/** Every way in which the rules have changed. A stored run keeps the behaviour of its own version. */
interface Switches {
  /** A game ends at its mode's time limit. Before, pauses or ties could keep it going for ever. */
  hasTimeLimit: boolean;
  /** A cue reported late, or a press delivered late, marks the reaction as a stall does. */
  marksLateFrames: boolean;
  /** On the ladder, a pause after the signal makes the round worth the least, and a second one loses it. */
  pauseSpoilsSignal: boolean;
  /** A pause gives the rival no new chance of a false start. */
  pauseCalmsRival: boolean;
  /** In Bounty Hunt, a figure whose move is paused away for the second time strikes. */
  secondPauseCostsLife: boolean;
  /** A stunned boss breaks free in a pause, which would otherwise show where to shoot next. */
  pauseFreesBoss: boolean;
  /** A stick that was thrown back flies on after a pause. Before, it went out, whoever it was about to hit. */
  returnedStickFliesOn: boolean;
  /** Each seat reports its own cues, and a duel waits for every seat. Before, one report stood for all, and any press settled the clock. */
  timesEachSeat: boolean;
  /** A duel's result has a tally for each seat. Before, it had only the first seat's. */
  talliesEachSeat: boolean;
}

export function switchesFor(rulesVersion: number): Switches {
  const sinceTwo = rulesVersion >= 2;
  return {
    hasTimeLimit: sinceTwo,
    marksLateFrames: sinceTwo,
    pauseSpoilsSignal: sinceTwo,
    pauseCalmsRival: sinceTwo,
    secondPauseCostsLife: sinceTwo,
    pauseFreesBoss: sinceTwo,
    returnedStickFliesOn: sinceTwo,
    timesEachSeat: sinceTwo,
    talliesEachSeat: sinceTwo,
  };
}
