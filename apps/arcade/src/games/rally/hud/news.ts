import { formatTime } from '@sundown/core';
import { playSound } from '../../../audio/audio.ts';
import type { KartHappening } from '../rules/events.ts';
import type { Race } from '../rules/race.ts';
import { LAPS, TIME_LIMITS } from '../rules/tuning.ts';
import { lapMeasure } from '../summary.ts';
import type { RallyPlay } from '../view/moment.ts';
import { minutesAndSeconds, ordinal } from './words.ts';

/** What a player is told. A `headline` is large, is read out, and is never replaced by a passing remark. */
export interface News {
  text: string;
  detail?: string;
  headline?: boolean;
}

const REMARKS: Partial<Record<KartHappening['type'], string>> = {
  trick: 'Trick!',
  slipstream: 'Slipstream',
  'lasso-hit': 'Roped!',
  'lasso-miss': 'Missed',
  'stick-caught': 'Caught! Throw it back',
  blocked: 'Blocked!',
  shrugged: 'Shrugged off!',
};

/** Books a lap, sounds it, and says what it meant. The first lap on a track sets the record without a fanfare. */
function lapNews(play: RallyPlay, player: number, lap: number, lapTime: number): News {
  // The records are the first player's.
  const isBest =
    player === play.own &&
    play.isRanked() &&
    lapTime < (play.best(lapMeasure(play.simulation.race.track.plan.key)) ?? 0);
  playSound('lap');
  if (isBest) playSound('best-lap');
  const detail = `${isBest ? '★ Best lap ' : ''}${formatTime(lapTime)}`;
  return { text: lap + 1 === LAPS ? 'Final lap!' : `Lap ${lap + 1}`, detail, headline: true };
}

/** Why a person has only so long to finish. */
export function deadlineNews({ karts, Entrant, Progress }: Race, seconds: number): News {
  const home = karts.find((kart) => Entrant[kart].player !== null && Progress[kart].status === 'finished');
  const detail =
    home === undefined
      ? `The race closes at ${minutesAndSeconds(TIME_LIMITS.race / 1000)}`
      : `${Entrant[home].nickname} is home`;
  return { text: `${seconds} s to finish`, detail, headline: true };
}

/** Answers what happened to a player's kart. `last` is what they are being told at present. */
export function report(
  play: RallyPlay,
  player: number,
  event: KartHappening,
  last: News | undefined,
): News | undefined {
  if (event.type === 'lap') return lapNews(play, player, event.lap, event.lapTime);
  if (event.type === 'finish') {
    playSound('finish');
    const text = play.options.mode === 'trial' ? 'Finish!' : `${ordinal(event.place)}!`;
    return { text, detail: last?.detail?.startsWith('★') ? last.detail : formatTime(event.time), headline: true };
  }
  if (event.type === 'retire' && event.isTimeUp)
    return { text: 'Out of time', detail: 'Did not finish', headline: true };
  const text = event.type === 'boost' && event.source === 'start' ? 'Flying start!' : REMARKS[event.type];
  return text && !last?.headline ? { text } : undefined;
}
