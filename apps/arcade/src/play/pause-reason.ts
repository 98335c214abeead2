/** Why play stopped. The number is the value of the logged action. */
export const PauseReason = { player: 0, hidden: 1, unfocused: 2, graphics: 3, pad: 4, continued: 5 } as const;
export type PauseReason = (typeof PauseReason)[keyof typeof PauseReason];
