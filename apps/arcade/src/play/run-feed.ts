import { createTimeline, type Run, type Simulation } from '@sundown/core';
import { STEP } from '../games/contract.ts';
import type { Feed } from './feed.ts';
import { sessionFeed } from './session-feed.ts';

/** The steps that a frame spends on laying keyframes ahead: about 3 ms of a race. */
const SCAN_STEPS = 400;
/** The same while a seek waits for them. Any more would freeze the page. */
const HURRIED_SCAN_STEPS = 4000;

/** A stored run plays. Keyframes are laid while it does, so that a seek either way takes one frame. */
export function createRunFeed(simulation: Simulation, { actions, steps }: Pick<Run, 'actions' | 'steps'>): Feed {
  const timeline = createTimeline(simulation, { step: STEP, actions, steps });
  const feed = sessionFeed(simulation, timeline);
  const { frame } = feed;
  let scanned = 0;

  function scan(count: number) {
    if (scanned < steps) scanned = Math.round(timeline.scan(count) * steps);
  }

  return Object.assign(feed, {
    frame(now) {
      scan(SCAN_STEPS);
      return frame(now);
    },
    seek(time) {
      const target = Math.min(Math.floor(time / STEP), steps);
      if (target > scanned) scan(HURRIED_SCAN_STEPS);
      timeline.seek(Math.min(target, scanned));
      return target <= scanned;
    },
  } satisfies Partial<Feed>);
}
