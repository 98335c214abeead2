// All of the arcade that runs without a DOM, for the command, the benchmarks and a server.
export {
  CHARACTERS,
  FULL_PRESS,
  HAND_OVER,
  LATE_PRESS,
  MOST_SEATS,
  STEP,
  type Character,
  type Options,
  type Rules,
  type Seat,
  type Trace,
} from './games/contract.ts';
export { asStored, seatsOf, withRules, type Game, type LoadedGame } from './games/game.ts';
export { findGame, GAMES, TRACK_GAME } from './games/index.ts';
export { completeOptions } from './games/options.ts';
export { excerpt, Refusal } from './games/refusal.ts';
export {
  FEWEST_PLAYERS,
  finishGame,
  isOver,
  nightGamesAmong,
  seatPlayers,
  USUAL_SEATS,
  type Fixture,
  type Night,
} from './night/night.ts';
export { ballotOf, countVotes, drawFixture, lengthFor } from './night/programme.ts';
export * from './protocol/boards/answers.ts';
export * from './protocol/boards/codes.ts';
export * from './protocol/boards/refusals.ts';
export * from './protocol/boards/requests.ts';
export * from './protocol/boards/routes.ts';
export * from './protocol/boards/shared-boards.ts';
export * from './protocol/boards/tracks.ts';
export * from './protocol/boards/weeks.ts';
export * from './protocol/notices.ts';
export { createReferee } from './protocol/refereed/referee.ts';
export * from './protocol/requests.ts';
export * from './protocol/reservation.ts';
export * from './protocol/room-code.ts';
export * from './protocol/room-games.ts';
export * from './protocol/server-file.ts';
export * from './protocol/seat-report.ts';
export * from './protocol/state.ts';
export { VERSION } from './protocol/version.ts';
export { DAILY_GAMES, dailyRound } from './runs/daily-rounds.ts';
export { describeGame, describeScore } from './runs/describe.ts';
export { runsInFile, writeRunFile } from './runs/formats/file.ts';
export { findLinks, readLink, runsInMessage, writeLink } from './runs/formats/link.ts';
export { packRun, unpackRun } from './runs/formats/packing.ts';
export { loadTrackCodes, writeTrackLink } from './runs/formats/track.ts';
export { describeJudgement } from './runs/judging/findings.ts';
export { judge } from './runs/judging/judge.ts';
export { LIMITS, refusePast } from './runs/limits.ts';
export { charactersOf } from './runs/nickname.ts';
export { printable } from './messages/printable.ts';
export { hasUsualSeats, playedIn, type PlayerRun } from './runs/run.ts';
