// Which close-up is on the screen. Nothing here reads a timer, so no cut can tell when the signal comes.
import { matchWinnerOf, PACE, roundsOfMatch, winsOf, type Duel } from '../../rules/duel/duel.ts';
import { entranceOf } from '../../rules/duel/regroup.ts';

/** Milliseconds of the wide picture before the earliest signal. */
const CLEAR_VIEW = 500;
/** Milliseconds in which the duellists get to their feet first. */
const GETTING_UP = 300;

export interface CloseUp {
  of: 'eyes' | 'hand' | 'gun' | 'fall' | 'winner';
  seat: number;
  /** From 0 to 1. */
  progress: number;
}

/** What is shown, of whom, and for how many milliseconds. */
type Cut = readonly [of: CloseUp['of'], seat: number, lasts: number];

function closeUpAt(cuts: readonly Cut[], age: number): CloseUp | undefined {
  let left = age;
  for (const [of, seat, lasts] of cuts) {
    if (left < lasts) return left < 0 ? undefined : { of, seat, progress: left / lasts };
    left -= lasts;
  }
  return undefined;
}

/** The leader among the others, and of equals the next to the right. */
function opponentOf(duel: Duel, seat: number): number {
  const wins = winsOf(duel);
  const others = wins.slice(1).map((_, index) => (seat + 1 + index) % wins.length);
  return others.reduce((leader, other) => (wins[other] > wins[leader] ? other : leader));
}

/** The moments round the start of a round, in which one duellist taunts the rest. Each has a turn. */
export function stareDownOf(duel: Duel) {
  const { phase, opensAt, rounds } = duel.flow;
  const isLive = phase === 'live';
  // A false start needs the wide picture, which shows whose it was.
  if (isLive ? rounds.at(-1)!.times.some((time) => time !== null) : phase !== 'entrance') return undefined;
  const played = roundsOfMatch(duel.flow).length - Number(isLive);
  const lasts = entranceOf(played) + PACE.earliestSignal - CLEAR_VIEW;
  const age = duel.clock.now - opensAt + entranceOf(played);
  return age >= 0 && age < lasts ? { speaker: (played + 1) % winsOf(duel).length, played, age, lasts } : undefined;
}

export function openingCloseUp(duel: Duel): CloseUp | undefined {
  const stareDown = stareDownOf(duel);
  if (!stareDown) return undefined;
  const { speaker, played, age, lasts } = stareDown;
  const opponent = opponentOf(duel, speaker);
  const answers = played === 0 ? (['eyes', 'hand'] as const) : ([played % 2 ? 'hand' : 'eyes'] as const);
  const each = (lasts - GETTING_UP) / (1 + answers.length);
  return closeUpAt([['eyes', speaker, each], ...answers.map((of): Cut => [of, opponent, each])], age - GETTING_UP);
}

/** The seat that has just won the match by winning a round. */
export function finisherOf(duel: Duel): number | undefined {
  const winner = matchWinnerOf(duel);
  return winner !== null && winner === duel.flow.rounds.at(-1)!.winner ? winner : undefined;
}

/** `age` is in real milliseconds since the round was decided. */
export function finishCloseUp(duel: Duel, age: number): CloseUp | undefined {
  const winner = finisherOf(duel);
  if (winner === undefined) return undefined;
  const cuts: Cut[] = [
    ['gun', winner, 550],
    ['fall', opponentOf(duel, winner), 1150],
  ];
  // On the ladder the next rival is about to come on.
  return closeUpAt(duel.flow.result ? [...cuts, ['winner', winner, 1000]] : cuts, age);
}
