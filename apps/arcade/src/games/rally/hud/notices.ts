import { playSound } from '../../../audio/audio.ts';
import { formatPlace, formatRaceTime } from '../../../messages/format.ts';
import { t } from '../messages/play.ts';
import { hasHeats } from '../rules/heats.ts';
import { lapMeasure } from '../rules/results/measures.ts';
import type { KartEvent } from '../rules/world/events.ts';
import { LAPS, TIME_LIMITS } from '../rules/world/lengths.ts';
import { hasFinished, isPersonsKart } from '../rules/world/readouts.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { minutesAndSeconds } from './words.ts';

/** What a player is told. A `headline` is large, is read out, and is never replaced by a passing remark. */
export interface Notice {
  text: string;
  detail?: string;
  headline?: boolean;
  /** Whether the detail tells of a new best lap. */
  isBestLap?: boolean;
}

const REMARKS = ['trick', 'slipstream', 'lasso-miss', 'stick-caught', 'shrugged'] as const;

/** Sounds a lap, and says what it meant. The first lap on a track sets the record without a fanfare. */
function lapNotice(play: RallyPlay, seat: number, lap: number, lapTime: number): Notice {
  const record = play.best(lapMeasure(play.simulation.race.track.plan.key));
  const isBestLap = seat === play.own && play.isRanked() && lapTime < (record ?? 0);
  playSound('lap');
  if (isBestLap) playSound('best-lap');
  const time = formatRaceTime(lapTime);
  return {
    text: lap + 1 === LAPS ? t('notice.finalLap') : t('lap.numbered', { number: lap + 1 }),
    detail: isBestLap ? t('notice.bestLap', { time }) : time,
    headline: true,
    isBestLap,
  };
}

/** Why a person has only so long to finish. */
export function deadlineNotice(play: RallyPlay, seconds: number): Notice {
  const { race } = play.simulation;
  const home = race.karts().find((kart) => isPersonsKart(race, kart) && hasFinished(race, kart));
  const detail =
    home === undefined
      ? t('notice.closes', { time: minutesAndSeconds(TIME_LIMITS.race / 1000) })
      : t('notice.isHome', { name: play.nameOf(race.Kart.seat[home]) });
  return { text: t('notice.secondsLeft', { seconds }), detail, headline: true };
}

/** Answers what happened to a seat's kart. `last` is the notice that is up at present. */
export function noticeOf(
  play: RallyPlay,
  seat: number,
  event: KartEvent,
  last: Notice | undefined,
): Notice | undefined {
  if (event.type === 'lap') return lapNotice(play, seat, event.lap, event.lapTime);
  if (event.type === 'finish') {
    playSound('finish');
    const place = t(hasHeats(play) ? 'notice.heatPlace' : 'notice.place', { place: formatPlace(event.place) });
    const text = play.options.mode === 'trial' ? t('notice.finish') : place;
    return { text, detail: last?.isBestLap ? last.detail : formatRaceTime(event.time), headline: true };
  }
  if (event.type === 'retire' && event.isTimeUp)
    return { text: t('notice.outOfTime'), detail: t('didNotFinish'), headline: true };
  const remark =
    event.type === 'boost' && event.source === 'start' ? 'start' : REMARKS.find((type) => type === event.type);
  return remark && !last?.headline ? { text: t(`remark.${remark}`) } : undefined;
}
