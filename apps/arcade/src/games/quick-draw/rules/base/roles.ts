export type Role = 'bandit' | 'feinter' | 'thrower' | 'boss' | 'townsfolk' | 'guard';

/** Those who fire when their window has passed. */
export const GUNMEN: readonly Role[] = ['bandit', 'feinter', 'boss'];
