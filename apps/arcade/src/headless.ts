// All of the arcade that runs without a DOM, for the command, the benchmarks and a server.
export { FULL_PRESS, HAND_OVER, MOST_SEATS, STEP, type Options, type Rules, type Seat } from './games/contract.ts';
export { asStored, seatsOf, withRules, type Game, type LoadedGame } from './games/game.ts';
export { findGame, GAMES } from './games/index.ts';
export { completeOptions } from './games/options.ts';
export { excerpt, Refusal } from './games/refusal.ts';
export { describeGame, describeScore } from './runs/describe.ts';
export { runsInFile, writeRunFile } from './runs/formats/file.ts';
export { findLinks, readLink, runsInMessage, writeLink } from './runs/formats/link.ts';
export { describeJudgement } from './runs/judging/findings.ts';
export { judge } from './runs/judging/judge.ts';
export { LIMITS, refusePast } from './runs/limits.ts';
export { printable } from './runs/printable.ts';
export type { PlayerRun } from './runs/run.ts';
