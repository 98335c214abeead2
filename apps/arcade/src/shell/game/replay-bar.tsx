import { useComputed } from '@preact/signals';
import { formatClock } from '@sundown/core';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../messages/format.ts';
import { t } from '../../messages/game-screens.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useFrames } from '../../ui/use-frames.ts';
import { useFocus } from '../browser/hooks.ts';
import type { Runner } from '../runner/runner.ts';

const REPLAY_SPEEDS = [1, 2, 4, 0.25, 0.5];

/** The play time that a seek is still heading for, if any, and the function that starts a seek. */
function useSeek(runner: Runner) {
  const [target, setTarget] = useState<number>();
  const seekTo = (to: number) => setTarget(runner.seek(to) ? undefined : to);
  useFrames(() => {
    if (target !== undefined) seekTo(target);
  });
  return [target, seekTo] as const;
}

/** Pause, speed and seek for a run that lasts `duration` ms. */
export function ReplayBar({ runner, duration }: { runner: Runner; duration: number }) {
  const [speed, setSpeed] = useState(runner.replaySpeed.peek() || 1);
  /** Where the knob is while it is being dragged, in seconds. */
  const [dragged, setDragged] = useState<number>();
  const played = useComputed(() => Math.floor(Math.min(runner.time.value, duration) / 1000)).value;
  const [target, seekTo] = useSeek(runner);
  const knob = dragged ?? (target === undefined ? played : target / 1000);
  const isHeld = runner.replaySpeed.value === 0;

  function changeSpeed() {
    const next = REPLAY_SPEEDS[(REPLAY_SPEEDS.indexOf(speed) + 1) % REPLAY_SPEEDS.length];
    setSpeed(next);
    if (!isHeld) runner.setReplaySpeed(next);
  }

  function seek(to: number) {
    setDragged(undefined);
    seekTo(to * 1000);
  }

  return (
    <div class="panel replay-bar" data-held={isHeld || undefined} role="group" aria-label={t('replay.title')}>
      <button
        class="quiet"
        ref={useFocus<HTMLButtonElement>()}
        aria-label={isHeld ? t('replay.play') : t('replay.pause')}
        onClick={() => runner.setReplaySpeed(isHeld ? speed : 0)}
      >
        <Glyph name={isHeld ? 'play' : 'pause'} />
      </button>
      <input
        type="range"
        aria-label={t('replay.seek')}
        aria-valuetext={formatClock(knob * 1000)}
        max={Math.floor(duration / 1000)}
        value={knob}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <b>
        {formatClock((dragged ?? played) * 1000)} / {formatClock(duration)}
      </b>
      <button class="quiet" aria-label={t('replay.speed', { speed })} onClick={changeSpeed}>
        ×{formatNumber(speed)}
      </button>
    </div>
  );
}
