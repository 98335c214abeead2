import { GATLING, isLive, SAFE, type Hunt } from '../rules/bounty/hunt.ts';
import { winsOf } from '../rules/duel/duel.ts';
import type { State } from '../rules/modes.ts';
import { inRealTime, type DuelRound } from '../rules/result.ts';
import { multiplierOf } from '../rules/street/blows.ts';
import { bannerOf, type Banner } from './banner.ts';
import { lanesOf, type Lane } from './lanes.ts';
import { seatName } from './words.ts';

export interface Seat {
  name: string;
  wins: number;
  time: DuelRound['times'][number];
  hasWon: boolean;
}

/** A bar for the boss's health or a bonus round. */
interface Meter {
  title: string;
  value: string;
  fill: number;
}

/** All that the HUD writes, as plain data. Its times are real milliseconds, whatever the game speed. */
export interface Readout {
  score: number;
  reaction: number | undefined;
  banner: Banner | undefined;
  street?: {
    lanes: Lane[];
    lives: number;
    wave: string;
    multiplier: number;
    meters: Meter[];
    showsPoster: boolean;
  };
  seats?: Seat[];
}

const counted = (title: string, count: number, goal: number): Meter => ({
  title,
  value: `${count} / ${goal}`,
  fill: Math.min(1, count / goal),
});

function metersOf(hunt: Hunt, speed: number): Meter[] {
  const { round, poster, bossHealth, ammunition, bottles, tumblers, timers, director } = hunt;
  if (round.kind === 'boss' && hunt.figures.some((figure) => hunt.Figure.role[figure] === 'boss')) {
    const isIntroduced = hunt.phase !== 'entrance' || !round.teaches;
    return isIntroduced ? [{ title: poster.boss, value: `${bossHealth}`, fill: bossHealth / poster.health }] : [];
  }
  if (isLive(hunt, 'gatling')) {
    const rounds = { title: 'Rounds', value: `${ammunition}`, fill: ammunition / GATLING.rounds };
    return [counted('Bottles', bottles, GATLING.bottlesToWin), rounds];
  }
  if (!isLive(hunt, 'safe')) return [];
  const [seconds, limit] = [timers.Timer.remaining[director], SAFE.limit].map((time) =>
    Math.ceil(inRealTime(time, speed) / 1000),
  );
  return [
    counted('Tumblers', tumblers, SAFE.tumblers),
    { title: 'Time', value: `${seconds} s`, fill: seconds / limit },
  ];
}

export function readoutOf(state: State, speed: number): Readout {
  const reaction = state.shots.findLast((shot) => shot.outcome === 'hit')?.reaction;
  const common = {
    score: state.ledger.total,
    reaction: reaction && inRealTime(reaction, speed),
    banner: bannerOf(state, speed),
  };
  if (state.mode === 'duel') {
    const round = state.phase === 'entrance' ? undefined : state.rounds.at(-1);
    const seats = winsOf(state).map((wins, seat) => {
      const time = round?.times[seat] ?? null;
      return {
        name: seatName(seat, state.rival),
        wins,
        time: typeof time === 'number' ? inRealTime(time, speed) : time,
        hasWon: round?.winner === seat,
      };
    });
    return { ...common, seats };
  }
  const hunt = state.mode === 'bounty' ? state : undefined;
  const wave = Math.max(1, state.wave + Number(state.phase === 'entrance' && state.round.kind === 'wave'));
  const street = {
    lanes: lanesOf(state),
    lives: state.lives,
    wave: hunt ? `${wave}/${hunt.rounds.filter(({ kind }) => kind === 'wave').length}` : `${wave}`,
    multiplier: multiplierOf(state),
    meters: hunt ? metersOf(hunt, speed) : [],
    showsPoster: hunt?.wave === 0,
  };
  return { ...common, street };
}
