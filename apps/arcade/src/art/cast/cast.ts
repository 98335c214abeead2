import { bull, dolores, gus, ruby, slim } from './outlaws.ts';
import { baker, doc, schoolmarm, sheriff } from './townsfolk.ts';

/** Spread one and change its colours, hat or face to make a relative. */
export const CAST = { sheriff, ruby, slim, bull, dolores, gus, doc, baker, schoolmarm };

export type CastName = keyof typeof CAST;
