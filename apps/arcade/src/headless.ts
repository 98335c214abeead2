// All of the arcade that runs without a DOM, for the command, the benchmarks and a server.
export * from './games/contract.ts';
export * from './games/game.ts';
export * from './games/index.ts';
export * from './games/options.ts';
export * from './games/refusal.ts';
export * from './runs/describe.ts';
export * from './runs/formats/file.ts';
export * from './runs/formats/link.ts';
export * from './runs/judging/judge.ts';
export * from './runs/limits.ts';
export * from './runs/printable.ts';
export * from './runs/run.ts';
