import { signal } from '@preact/signals';
import { createViewClock } from '@sundown/core';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { onlyRivalsRemain } from '../rules/waits.ts';
import type { RallyEvent } from '../rules/world/events.ts';
import { isPersonsKart } from '../rules/world/readouts.ts';
import type { RallyPlay } from './common/race-frame.ts';

const PHOTO_FINISH = { speed: 0.25, duration: 1100 }; // share of real time; real ms
const FAST_FORWARD = 10;

/** The speed of one play: slow motion as the last person finishes, then fast-forward if it is asked for. */
export function createPlayback(play: RallyPlay) {
  const clock = createViewClock();
  const hurrying = signal(false);
  let speed = 1;
  play.setSpeed(speed);
  return {
    hurrying,
    /** Takes the frame's real time, and returns the time to animate by. */
    update(elapsed: number, events: readonly RallyEvent[]): number {
      const { race, state } = play.simulation;
      const isDone = onlyRivalsRemain(play.simulation);
      const hasCrossed = events.some((event) => event.type === 'finish' && isPersonsKart(race, event.kart));
      const maySlow = !play.isLive && !prefersReducedMotion();
      if (isDone && hasCrossed && maySlow) clock.slow(PHOTO_FINISH.speed, PHOTO_FINISH.duration);
      if (state.phase !== 'racing' || !isDone) hurrying.value = false;
      if (elapsed === 0) return 0;
      // The steps of this frame ran at the speed that was set in the last.
      const played = elapsed * speed;
      clock.update(elapsed);
      const next = hurrying.value ? FAST_FORWARD : clock.speed;
      if (next !== speed) play.setSpeed((speed = next));
      return played;
    },
  };
}

export type Playback = ReturnType<typeof createPlayback>;
