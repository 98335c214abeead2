import { useComputed } from '@preact/signals';
import { formatClock } from '@sundown/core';
import { useState } from 'preact/hooks';
import { Glyph } from '../../ui/glyph.tsx';
import { useFrames } from '../../ui/use-frames.ts';
import { useFocus } from '../hooks.ts';
import type { Runner } from '../runner/runner.ts';

const PACES = [1, 2, 4, 0.25, 0.5];
/** The play time that a seek covers in one frame. A long way in one go would freeze the page. */
const STRIDE = 16_000;

/** Where the replay is bound for, in ms, while it is on its way; and the function that sends it off. */
function useSeek(runner: Runner) {
  const [target, setTarget] = useState<number>();

  function stride(from: number, to: number) {
    if (from <= to) runner.seek(Math.min(to, from + STRIDE));
    // An edited run may end sooner than it says.
    setTarget(from + STRIDE < to && runner.time.value > from ? to : undefined);
  }

  useFrames(() => {
    if (target !== undefined) stride(runner.time.value, target);
  });
  // Rules only run forwards, so the way back begins at the start.
  return [target, (to: number) => stride(to < runner.time.value ? 0 : runner.time.value, to)] as const;
}

/** Pause, speed and seek for a run that lasts `duration` ms. */
export function ReplayBar({ runner, duration }: { runner: Runner; duration: number }) {
  const [speed, setSpeed] = useState(runner.pace.peek() || 1);
  /** Where the knob is while it is being dragged, in seconds. */
  const [dragged, setDragged] = useState<number>();
  const played = useComputed(() => Math.floor(Math.min(runner.time.value, duration) / 1000)).value;
  const [target, seekTo] = useSeek(runner);
  const knob = dragged ?? (target === undefined ? played : target / 1000);
  const isHeld = runner.pace.value === 0;

  function changeSpeed() {
    const next = PACES[(PACES.indexOf(speed) + 1) % PACES.length];
    setSpeed(next);
    if (!isHeld) runner.setPace(next);
  }

  function seek(to: number) {
    setDragged(undefined);
    seekTo(to * 1000);
  }

  return (
    <div class="panel replay-bar" role="group" aria-label="Replay">
      <button
        class="quiet"
        ref={useFocus<HTMLButtonElement>()}
        aria-label={isHeld ? 'Play replay' : 'Pause replay'}
        onClick={() => runner.setPace(isHeld ? speed : 0)}
      >
        <Glyph name={isHeld ? 'play' : 'pause'} />
      </button>
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={formatClock(knob * 1000)}
        max={Math.floor(duration / 1000)}
        value={knob}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <b>
        {formatClock((dragged ?? played) * 1000)} / {formatClock(duration)}
      </b>
      <button class="quiet" aria-label={`Speed ×${speed}`} onClick={changeSpeed}>
        ×{speed}
      </button>
    </div>
  );
}
