import { formatNumber } from '../../../messages/format.ts';
import { inRealTime } from '../../contract.ts';
import { t } from '../messages/play.ts';
import { isComputer, playersOf } from '../rules/base/base.ts';
import type { DuelRound } from '../rules/base/result.ts';
import { bossHealthOf, bossOf, GATLING, isLive, SAFE, wavesOf, type Hunt } from '../rules/bounty/hunt.ts';
import type { Duel } from '../rules/duel/duel.ts';
import type { State } from '../rules/modes.ts';
import type { Classic } from '../rules/start-classic.ts';
import { multiplierOf } from '../rules/street/shots.ts';
import { livesOf } from '../rules/street/street.ts';
import { bannerOf, type Banner } from './banner.ts';
import { tauntOf, type Taunt } from './duel/taunt.ts';
import { trickReadoutOf, type TrickReadout } from './duel/trick-readout.ts';
import { lanesOf, type Lane } from './lanes.ts';
import { duellistName, outlawName, type Audience } from './words.ts';

export interface DuellistReadout {
  name: string;
  wins: number;
  time: DuelRound['times'][number];
  hasWon: boolean;
  /** Whether the computer plays this seat. The ladder's rival has none. */
  isComputer: boolean;
  /** True in a room, for a seat at this screen. */
  isOwn: boolean;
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
    isComputer: boolean;
  };
  duellists?: DuellistReadout[];
  trick?: TrickReadout;
  taunt?: Taunt;
}

const counted = (title: string, count: number, goal: number): Meter => ({
  title,
  value: t('meter.count', { count, goal }),
  fill: Math.min(1, count / goal),
});

function metersOf(hunt: Hunt, speed: number): Meter[] {
  const { poster, Gatling, gatling, timers, phaseTimer, flow } = hunt;
  if (bossOf(hunt) !== undefined) {
    const isIntroduced = flow.phase !== 'entrance' || !flow.round.teaches;
    const health = bossHealthOf(hunt);
    return isIntroduced
      ? [{ title: outlawName(poster), value: formatNumber(health), fill: health / poster.health }]
      : [];
  }
  if (isLive(hunt, 'gatling')) {
    const left = Gatling.ammunition[gatling];
    const bullets = { title: t('meter.bullets'), value: formatNumber(left), fill: left / GATLING.bullets };
    return [counted(t('meter.bottles'), Gatling.bottles[gatling], GATLING.bottlesToWin), bullets];
  }
  if (!isLive(hunt, 'safe')) return [];
  const [seconds, limit] = [timers.Timer.remaining[phaseTimer], SAFE.limit].map((time) =>
    Math.ceil(inRealTime(time, speed) / 1000),
  );
  return [
    counted(t('meter.tumblers'), hunt.Safe.tumblers[hunt.safe], SAFE.tumblers),
    { title: t('meter.time'), value: t('meter.seconds', { seconds }), fill: seconds / limit },
  ];
}

function duellistsOf(duel: Duel, audience: Audience): DuellistReadout[] {
  const { phase, rounds, rival } = duel.flow;
  const round = phase === 'entrance' ? undefined : rounds.at(-1);
  return playersOf(duel).map((duellist, seat) => {
    const time = round?.times[seat] ?? null;
    return {
      name: duellistName(seat, rival, audience),
      wins: duel.Duellist.wins[duellist],
      time: typeof time === 'number' ? inRealTime(time, audience.speed) : time,
      hasWon: round?.winner === seat,
      isComputer: seat in duel.seats && isComputer(duel, duellist),
      isOwn: audience.isLive === true && audience.shown.includes(seat),
    };
  });
}

function streetOf(street: Classic | Hunt, speed: number): Readout['street'] {
  const { flow } = street;
  const hunt = street.mode === 'bounty' ? street : undefined;
  const wave = Math.max(1, flow.wave + Number(flow.phase === 'entrance' && flow.round.kind === 'wave'));
  return {
    lanes: lanesOf(street),
    lives: livesOf(street),
    wave: hunt ? t('wave.of', { wave, waves: wavesOf(hunt) }) : formatNumber(wave),
    multiplier: multiplierOf(street),
    meters: hunt ? metersOf(hunt, speed) : [],
    showsPoster: hunt?.flow.wave === 0,
    isComputer: isComputer(street, street.player),
  };
}

export function readoutOf(state: State, audience: Audience): Readout {
  const { speed } = audience;
  // Only a game of one seat shows a score.
  const [player] = playersOf(state);
  const reaction = state.Player.shots[player].findLast((shot) => shot.outcome === 'hit')?.reaction;
  return {
    score: state.Player.ledger[player].total,
    reaction: reaction && inRealTime(reaction, speed),
    banner: bannerOf(state, audience),
    ...(state.mode === 'duel'
      ? { duellists: duellistsOf(state, audience), trick: trickReadoutOf(state, audience), taunt: tauntOf(state) }
      : { street: streetOf(state, speed) }),
  };
}
