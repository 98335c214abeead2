/** The bandit draws one second into each round. */
export const ROUND = 2000;
const DRAW = 1000;

export const SCORING = { window: 1000, bands: 100, points: 500, loss: 5 };

export const roundAt = (now: number) => Math.floor(now / ROUND);

/** Negative before the draw. */
export const sinceDraw = (now: number) => (now % ROUND) - DRAW;
