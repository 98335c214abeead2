import type { ComponentChildren } from 'preact';
import { METALS } from '../../../art/scenery/trophy.ts';
import { pressable } from '../../../input/pressable.ts';
import { formatRaceTime } from '../../../messages/format.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { SeatBadge } from '../../../ui/seat-badge.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { t } from '../messages/play.ts';
import { LAPS } from '../rules/world/lengths.ts';
import type { PlayerControls } from './controls.ts';
import { acceleratesItself, isBound, showsButtons } from './assists.ts';
import type { Gauges } from './gauges.ts';
import { minutesAndSeconds, signedSeconds } from './words.ts';

interface InstrumentProps {
  gauges: Gauges;
  viewport: number;
}

/** The first viewport's readouts have the plain ids, and the second's end in `-2`. */
const idFor = (name: string, viewport: number) => (viewport ? `${name}-${viewport + 1}` : name);

/** With a `name`, it says whose viewport this is. */
export function Position({ gauges, viewport, name }: InstrumentProps & { name: string | undefined }) {
  const field = gauges.field.value;
  return (
    <div class="corner top left">
      <div class={field > 1 ? undefined : 'unseen'}>
        <span class="unseen">{t('place')} </span>
        <b id={idFor('place', viewport)} class="place outlined">
          {gauges.place}
          <small>/{field}</small>
        </b>
      </div>
      {name && (
        <p class="nameplate" aria-hidden="true">
          <SeatBadge seat={gauges.seat} />
          <b>{name}</b>
        </p>
      )}
      <div class="panel lap">
        <Stat label={t('lap')} id={idFor('lap', viewport)}>
          {gauges.lap}
          <small>/{LAPS}</small>
        </Stat>
      </div>
    </div>
  );
}

/** On a grid that waits. Accelerating answers it too. */
export function ReadyUp({ gauges, controls }: { gauges: Gauges; controls: PlayerControls | undefined }) {
  if (!gauges.isAwaited.value) return <b class="ready-up outlined">{t('grid.ready')}</b>;
  if (!controls) return null;
  return (
    <button class="ready-up button primary" {...pressable(controls.drift)}>
      {t('grid.ask')} <Prompt control={controls.drift} />
    </button>
  );
}

export function Split({ gap }: { gap: number }) {
  return (
    <b class={`split ${gap > 0 ? 'behind' : 'ahead'}`}>
      <span aria-hidden="true">{gap > 0 ? '▼' : '▲'}</span> {signedSeconds(gap)}
    </b>
  );
}

export function Timing({ gauges, viewport }: InstrumentProps) {
  const [gaps, secondsLeft] = [gauges.gaps.value, gauges.secondsLeft.value];
  const { nextMedal } = gauges;
  return (
    <div class="corner times">
      <div class="panel timing">
        <span class="label">{t('time')}</span>
        <b id={idFor('race-time', viewport)} class="now">
          {gauges.raceTime}
        </b>
        <span class="label">{t('lap')}</span>
        <b id={idFor('lap-time', viewport)}>{gauges.lapTime}</b>
        <span class="label">{t('best')}</span>
        <b id={idFor('best-lap', viewport)}>{gauges.bestLap}</b>
        {nextMedal && (
          <p id="next-medal" style={{ color: METALS[nextMedal.medal] }}>
            <span class="label">{t(`medal.${nextMedal.medal}`)}</span> <b>{formatRaceTime(nextMedal.time)}</b>
          </p>
        )}
      </div>
      {secondsLeft !== undefined && (
        <span class="time-left" role="timer">
          {t.rich<ComponentChildren>('finishWithin', {
            time: minutesAndSeconds(secondsLeft),
            b: (time: ComponentChildren) => <b>{time}</b>,
          })}
        </span>
      )}
      {gaps?.map(({ name, tint, gap }) => (
        <p key={tint} class="ghost-gap" style={{ '--paint': tint }}>
          <bdi class="driver">{name}</bdi> <Split gap={gap} />
        </p>
      ))}
    </div>
  );
}

export function Notices({ gauges, controls }: { gauges: Gauges; controls: PlayerControls | undefined }) {
  const [notice, warning] = [gauges.notice.value, gauges.warning.value];
  const fight = gauges.fight.value;
  const hits = fight && fight.lines.value.length > 0 && <fight.Hits />;
  if (warning) {
    return (
      <div class={`notice warning ${warning}`}>
        <b class="outlined">{t(`warning.${warning}`)}</b>
        {controls && warning === 'stalled' && !acceleratesItself(controls) && !showsButtons(controls) && (
          <span>{t.rich('toDrive', { key: <Prompt control={controls.accelerate} /> })}</span>
        )}
        {controls && (
          <div>
            {[controls.rescue, controls.retire].map((control) => (
              <button key={control.id} class="button" {...pressable(control)}>
                {control.label()} {isBound(control) && <Prompt control={control} />}
              </button>
            ))}
          </div>
        )}
        {hits}
      </div>
    );
  }
  if (!notice) return hits && <div class="notice">{hits}</div>;
  return (
    <div key={notice.text} class={`notice ${notice.headline ? 'headline' : 'remark'}`} aria-hidden="true">
      <b class="outlined">{notice.text}</b>
      {notice.detail && <span>{notice.detail}</span>}
      {hits}
    </div>
  );
}
