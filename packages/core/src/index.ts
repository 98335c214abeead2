export { PAUSE, SHOWN, STALL, type Action, type Command } from './replay/action.ts';
export { createSession, type Session, type SessionOptions } from './replay/session.ts';
export type { Simulation } from './replay/simulation.ts';
