import { pressable } from '../../../input/pressable.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { LAPS } from '../rules/tuning.ts';
import type { SeatControls } from '../view/controls.ts';
import { acceleratesItself, showsButtons } from './dashboard.ts';
import { type Gauges, WARNINGS } from './gauges.ts';
import { minutesAndSeconds, signedSeconds } from './words.ts';

/** The first player's readouts have the plain ids, and the second's end in `-2`. */
const idFor = (name: string, { player }: Gauges) => (player ? `${name}-${player + 1}` : name);

export function Position({ gauges, field }: { gauges: Gauges; field: number }) {
  return (
    <div class="corner top left">
      <div class={field > 1 ? undefined : 'unseen'}>
        <span class="unseen">Place </span>
        <b id={idFor('place', gauges)} class="place outlined">
          {gauges.place}
          <small>/{field}</small>
        </b>
      </div>
      <div class="panel lap">
        <Stat label="Lap" id={idFor('lap', gauges)}>
          {gauges.lap}
          <small>/{LAPS}</small>
        </Stat>
      </div>
    </div>
  );
}

export function Split({ gap }: { gap: number }) {
  return (
    <b class={`split ${gap > 0 ? 'behind' : 'ahead'}`}>
      <span aria-hidden="true">{gap > 0 ? '▼' : '▲'}</span> {signedSeconds(gap)}
    </b>
  );
}

export function Timing({ gauges }: { gauges: Gauges }) {
  const [gap, secondsLeft] = [gauges.split.value, gauges.secondsLeft.value];
  return (
    <div class="corner times">
      <div class="panel timing">
        <span class="label">Time</span>
        <b id={idFor('race-time', gauges)} class="now">
          {gauges.raceTime}
        </b>
        <span class="label">Lap</span>
        <b id={idFor('lap-time', gauges)}>{gauges.lapTime}</b>
        <span class="label">Best</span>
        <b id={idFor('best-lap', gauges)}>{gauges.bestLap}</b>
      </div>
      {secondsLeft !== undefined && (
        <span class="time-left" role="timer">
          Finish within <b>{minutesAndSeconds(secondsLeft)}</b>
        </span>
      )}
      {gap !== undefined && <Split gap={gap} />}
    </div>
  );
}

export function Notices({ gauges, controls }: { gauges: Gauges; controls: SeatControls }) {
  const [news, warning] = [gauges.news.value, gauges.warning.value];
  if (warning) {
    return (
      <div class={`notice warning ${warning}`}>
        <b class="outlined">{WARNINGS[warning]}</b>
        {warning === 'stalled' && !acceleratesItself.value && !showsButtons.value && (
          <span>
            <Prompt control={controls.accelerate} /> to drive
          </span>
        )}
        <div>
          <button class="button" {...pressable(controls.rescue)}>
            Rescue <Prompt control={controls.rescue} />
          </button>
          <button class="button" {...pressable(controls.retire)}>
            Retire <Prompt control={controls.retire} />
          </button>
        </div>
      </div>
    );
  }
  if (!news) return null;
  return (
    <div key={news.text} class={`notice ${news.headline ? 'headline' : 'remark'}`} aria-hidden="true">
      <b class="outlined">{news.text}</b>
      {news.detail && <span>{news.detail}</span>}
    </div>
  );
}
