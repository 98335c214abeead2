import { GATLING, SAFE, type Hunt } from '../rules/bounty/hunt.ts';
import type { Classic } from '../rules/classic.ts';
import { PACE, ROUNDS_TO_WIN, roundsOfMatch, SIGNALS_FORGIVEN, winsOf, type Duel } from '../rules/duel/duel.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import type { State } from '../rules/modes.ts';
import { LEAST_POINTS } from '../rules/points.ts';
import type { DuelRound } from '../rules/result.ts';
import { LESSONS, realMilliseconds, seatName } from './words.ts';

/** Words across the sky. There are none while a player waits for a draw. */
export interface Banner {
  title: string;
  line?: string;
  /** Why a round scored less than its time would suggest. */
  note?: string;
  /** The duel's signal. */
  isCue?: boolean;
}

function classicBanner({ phase, wave, round, flawless }: Classic, speed: number): Banner | undefined {
  if (phase === 'entrance')
    return { title: `Wave ${wave + 1}`, line: `They fire ${realMilliseconds(round.window, speed)} after they draw` };
  return phase === 'break' && wave > 0 && flawless ? { title: 'Perfect!' } : undefined;
}

function huntBanner(hunt: Hunt): Banner | undefined {
  const { phase, round, bonusWon } = hunt;
  if (hunt.result) return hunt.bossHealth === 0 ? { title: 'Bounty claimed!' } : undefined;
  if (phase === 'entrance' && round.teaches) return LESSONS[round.teaches];
  if (phase === 'entrance') return round.kind === 'wave' ? { title: `Wave ${hunt.wave + 1}` } : undefined;
  const last = phase === 'break' ? hunt.rounds[hunt.stage - 1]?.kind : undefined;
  if (last === 'gatling') {
    return {
      title: bonusWon ? 'Sharpshooter!' : 'Not enough',
      line: `${hunt.bottles} bottles broken, ${GATLING.bottlesToWin} needed`,
    };
  }
  if (last !== 'safe') return undefined;
  return bonusWon
    ? { title: 'Cracked!' }
    : { title: 'Still locked', line: `${hunt.tumblers} of ${SAFE.tumblers} tumblers` };
}

function whyReplayed({ times }: DuelRound): string {
  const shots = times.filter((time) => typeof time === 'number');
  if (shots.length > 0) return Math.min(...shots) < PACE.window ? 'Dead heat!' : 'Too slow!';
  return times.includes('falseStart') ? 'No fair shot' : 'Nobody fired';
}

function ladderNote({ signalsPaused }: Duel, { winner, times }: DuelRound): string | undefined {
  if (signalsPaused > SIGNALS_FORGIVEN) return 'Paused twice after DRAW!';
  if (winner !== 0) return undefined;
  if (times[1] === 'falseStart') return 'No shot, so no points';
  return signalsPaused > 0 ? `Paused after DRAW!, so ${LEAST_POINTS} points` : undefined;
}

function duelBanner(duel: Duel): Banner | undefined {
  const { phase, rival } = duel;
  const wins = winsOf(duel);
  const played = roundsOfMatch(duel).length;
  if (phase === 'live') return duel.deadlines.has(duel.signal) ? { title: 'DRAW!', isCue: true } : undefined;
  if (phase === 'entrance') {
    if (rival !== null && played === 0)
      return { title: RIVALS[rival].name, line: `Rival ${rival + 1} of ${RIVALS.length}` };
    return { title: `Round ${played + 1}`, line: wins.includes(ROUNDS_TO_WIN - 1) ? 'Match point' : undefined };
  }
  const round = duel.rounds.at(-1)!;
  const { winner } = round;
  if (winner === null) return { title: whyReplayed(round) };
  const note = rival === null ? undefined : ladderNote(duel, round);
  const name = seatName(winner, rival);
  const caption = wins[winner] === ROUNDS_TO_WIN ? 'Final score' : 'Score';
  return { title: `${name} ${name === 'You' ? 'win' : 'wins'}`, line: `${caption} ${wins.join(' – ')}`, note };
}

export function bannerOf(state: State, speed: number): Banner | undefined {
  if (state.result?.outOfTime) return { title: 'Time is up' };
  if (state.mode === 'duel') return duelBanner(state);
  return state.mode === 'bounty' ? huntBanner(state) : classicBanner(state, speed);
}
