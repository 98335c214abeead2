import { GATLING, SAFE, type Hunt } from '../rules/bounty/hunt.ts';
import { winsOf } from '../rules/duel/duel.ts';
import type { State } from '../rules/modes.ts';
import type { DuelRound } from '../rules/result.ts';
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

/** All that the HUD writes, as plain data. */
export interface Readout {
  score: number;
  reaction: number | undefined;
  banner: Banner | undefined;
  street?: {
    lanes: Lane[];
    lives: number;
    wave: string;
    multiplier: number;
    meter: Meter | undefined;
    showsPoster: boolean;
  };
  seats?: Seat[];
}

function meterOf(hunt: Hunt): Meter | undefined {
  const { round, poster, bossHealth, ammunition, bottles, tumblers, timers, director } = hunt;
  if (round.kind === 'boss' && hunt.figures.some((figure) => hunt.Figure.role[figure] === 'boss')) {
    const isIntroduced = hunt.phase !== 'entrance' || !round.teaches;
    return isIntroduced ? { title: poster.boss, value: `${bossHealth}`, fill: bossHealth / poster.health } : undefined;
  }
  if (hunt.phase !== 'live') return undefined;
  if (round.kind === 'gatling') {
    const title = `Bottles ${bottles} / ${GATLING.bottlesToWin}`;
    return { title, value: `${ammunition} rounds`, fill: ammunition / GATLING.rounds };
  }
  if (round.kind !== 'safe') return undefined;
  const seconds = Math.ceil(timers.Timer.remaining[director] / 1000);
  return {
    title: `Tumblers ${tumblers} / ${SAFE.tumblers}`,
    value: `${seconds} s`,
    fill: (1000 * seconds) / SAFE.limit,
  };
}

export function readoutOf(state: State): Readout {
  const reaction = state.shots.findLast((shot) => shot.outcome === 'hit')?.reaction;
  const common = { score: state.ledger.total, reaction, banner: bannerOf(state) };
  if (state.mode === 'duel') {
    const round = state.phase === 'entrance' ? undefined : state.rounds.at(-1);
    const seats = winsOf(state).map((wins, seat) => ({
      name: seatName(seat, state.rival),
      wins,
      time: round?.times[seat] ?? null,
      hasWon: round?.winner === seat,
    }));
    return { ...common, seats };
  }
  const hunt = state.mode === 'bounty' ? state : undefined;
  const wave = Math.max(1, state.wave + Number(state.phase === 'entrance' && state.round.kind === 'wave'));
  const street = {
    lanes: lanesOf(state),
    lives: state.lives,
    wave: hunt ? `${wave}/${hunt.rounds.filter(({ kind }) => kind === 'wave').length}` : `${wave}`,
    multiplier: multiplierOf(state),
    meter: hunt && meterOf(hunt),
    showsPoster: hunt?.wave === 0,
  };
  return { ...common, street };
}
