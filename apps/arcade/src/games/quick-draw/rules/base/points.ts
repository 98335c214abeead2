import { reactionPoints } from '@sundown/core';

/** The window is cut into seven bands, worth 700 down to 100. */
const BANDS = { bands: 7, points: 700, loss: 100, least: 100 };

export const LEAST_POINTS = BANDS.least;

export const pointsFor = (reaction: number, window: number) => reactionPoints(reaction, { window, ...BANDS });
