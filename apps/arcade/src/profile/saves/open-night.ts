import { SAVED_GAME, storage } from '../storage/storage.ts';

/** Holds the games night in progress as JSON, until it is closed. */
export const NIGHT_KEY = `${SAVED_GAME}night`;

export const hasOpenNight = () => storage.read(NIGHT_KEY) !== undefined;
