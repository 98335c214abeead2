import { entitiesWith } from '@sundown/core';
import { t } from '../messages/play.ts';
import { LEAST_POINTS } from '../rules/base/points.ts';
import type { DuelRound } from '../rules/base/result.ts';
import { bossHealthOf, GATLING, SAFE, type Hunt } from '../rules/bounty/hunt.ts';
import {
  isMatchOver,
  matchWinnerOf,
  MOST_TRICKS,
  PACE,
  ROUNDS_TO_WIN,
  roundsOfMatch,
  SIGNALS_FORGIVEN,
  winsOf,
  type Duel,
} from '../rules/duel/duel.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import type { State } from '../rules/modes.ts';
import type { Classic } from '../rules/start-classic.ts';
import { outlawName, realMilliseconds, winnerLine, type Audience } from './words.ts';

/** Words across the sky. There are none while a player waits for a draw. */
export interface Banner {
  title: string;
  line?: string;
  /** Why a round scored less than its time would suggest. */
  note?: string;
  /** The duel's signal. */
  isCue?: boolean;
}

function classicBanner({ flow }: Classic, speed: number): Banner | undefined {
  const { phase, wave, round, flawless } = flow;
  if (phase !== 'entrance')
    return phase === 'break' && wave > 0 && flawless ? { title: t('banner.perfect') } : undefined;
  const time = realMilliseconds(round.window, speed);
  return { title: t('banner.wave', { wave: wave + 1 }), line: t('banner.window', { time }) };
}

function huntBanner(hunt: Hunt): Banner | undefined {
  const { phase, round, bonusWon, result, wave, stage } = hunt.flow;
  if (result) return bossHealthOf(hunt) === 0 ? { title: t('banner.claimed') } : undefined;
  if (phase === 'entrance') {
    if (round.teaches) return { title: t(`lesson.${round.teaches}`), line: t(`lesson.${round.teaches}.line`) };
    return round.kind === 'wave' ? { title: t('banner.wave', { wave: wave + 1 }) } : undefined;
  }
  const last = phase === 'break' ? hunt.rounds[stage - 1]?.kind : undefined;
  if (last === 'gatling') {
    return {
      title: t(bonusWon ? 'banner.gatling.won' : 'banner.gatling.lost'),
      line: t('banner.gatling.line', { count: hunt.Gatling.bottles[hunt.gatling], goal: GATLING.bottlesToWin }),
    };
  }
  if (last !== 'safe') return undefined;
  if (bonusWon) return { title: t('banner.safe.won') };
  const line = t('banner.safe.line', { count: hunt.Safe.tumblers[hunt.safe], goal: SAFE.tumblers });
  return { title: t('banner.safe.lost'), line };
}

function whyReplayed({ times }: DuelRound): string {
  const shots = times.filter((time) => typeof time === 'number');
  if (shots.length > 0) return t(Math.min(...shots) < PACE.window ? 'banner.tie' : 'banner.tooSlow');
  return t(times.includes('falseStart') ? 'banner.noFairShot' : 'banner.nobodyFired');
}

function ladderNote({ flow: { signalsPaused } }: Duel, { winner, times }: DuelRound): string | undefined {
  if (signalsPaused > SIGNALS_FORGIVEN) return t('banner.pausedTwice');
  if (winner !== 0) return undefined;
  if (times[1] === 'falseStart') return t('banner.noShot');
  return signalsPaused > 0 ? t('banner.paused', { points: LEAST_POINTS }) : undefined;
}

export function entranceBanner(duel: Duel): Banner {
  const { rival } = duel.flow;
  const round = roundsOfMatch(duel.flow).length + 1;
  if (rival !== null && round === 1) {
    return { title: outlawName(RIVALS[rival]), line: t('banner.rival', { rung: rival + 1, rungs: RIVALS.length }) };
  }
  const title = duel.hasTricks && round === MOST_TRICKS ? t('banner.lastRound') : t('banner.round', { round });
  return { title, line: winsOf(duel).includes(ROUNDS_TO_WIN - 1) ? t('banner.matchPoint') : undefined };
}

function duelBanner(duel: Duel, audience: Audience): Banner | undefined {
  const { phase, rival, rounds, trick, result } = duel.flow;
  // A trick has signs of its own.
  if (trick && (phase === 'live' || phase === 'entrance')) return undefined;
  if (phase === 'live') {
    return entitiesWith(duel.world, duel.Cue).length > 0 ? { title: t('banner.signal'), isCue: true } : undefined;
  }
  const wins = winsOf(duel);
  if (phase === 'entrance') return entranceBanner(duel);
  const round = rounds.at(-1)!;
  // After its last round, a Trick Duel goes to the leader, who may have lost that round.
  const winner = result && isMatchOver(duel) ? matchWinnerOf(duel) : round.winner;
  if (winner === null) return { title: result && isMatchOver(duel) ? t('level') : whyReplayed(round) };
  return {
    title: winnerLine(winner, rival, audience),
    line: t(isMatchOver(duel) ? 'banner.finalScore' : 'banner.score', { wins: wins.join(' – ') }),
    note: rival === null ? undefined : ladderNote(duel, round),
  };
}

export function bannerOf(state: State, audience: Audience): Banner | undefined {
  if (state.flow.result?.outOfTime) return { title: t('timeIsUp') };
  if (state.mode === 'duel') return duelBanner(state, audience);
  return state.mode === 'bounty' ? huntBanner(state) : classicBanner(state, audience.speed);
}
