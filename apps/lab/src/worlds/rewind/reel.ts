import { createTimeline, entitiesWith, type Action } from '@sundown/core';
import { LENGTH, startRaid, STEP } from './rules.ts';

export const STEPS = LENGTH / STEP;
const REWIND_SPEED = 2.5;
/** The demo plays this far past where it last turned, in steps, and then goes half of that back. */
const DEMO_RUN = 600;

/** The raid on a timeline, which can be wound both ways. */
export class Reel {
  readonly raid = startRaid(1876);
  /** How each recorded step ended when it was first played. */
  readonly notes = [this.note([])];
  readonly timeline = createTimeline({
    ...this.raid,
    step: (actions: readonly Action[], time: number) => {
      const events = this.raid.step(actions, time);
      this.notes[time / STEP] ??= this.note(actions);
      return events;
    },
  });
  isDemo = true;
  isRewinding = false;
  private now = 0;
  private demoTurn = 0;

  constructor(steps = 0, recorded = steps) {
    this.goTo(recorded);
    this.goTo(steps);
    this.demoTurn = Math.max(steps - DEMO_RUN / 2, 0);
  }

  get hash() {
    const { snapshots } = this.raid;
    return snapshots.hash(snapshots.take());
  }

  get isAtEnd() {
    return this.timeline.steps === STEPS;
  }

  advance(dt: number) {
    const { timeline } = this;
    if (!this.isRewinding) timeline.frame((this.now += dt));
    else this.goTo(timeline.steps - Math.round((dt * REWIND_SPEED) / STEP));
    if (this.isDemo) this.steerDemo();
  }

  scrub(steps: number) {
    this.rewind(false);
    this.goTo(steps);
  }

  rewind(isOn: boolean) {
    this.isDemo = false;
    this.isRewinding = isOn;
  }

  /** In the past, this starts another future. */
  throwDynamite() {
    if (this.isDemo) this.rewind(false);
    this.timeline.send({ player: 0, type: 0, value: 1 }, this.now);
    this.notes.length = this.timeline.length + 1;
  }

  private goTo(steps: number) {
    this.timeline.seek(steps);
    // Past the end of the recording, it has to be played.
    this.timeline.skipTo(steps);
    // After a seek, play time starts again at the next frame.
    this.timeline.frame(this.now);
  }

  private note(actions: readonly Action[]) {
    const { world, Bandit } = this.raid.view;
    const bandits = entitiesWith(world, Bandit).length;
    return { hash: this.hash, bandits, hasThrow: actions.length > 0 };
  }

  private steerDemo() {
    const { steps } = this.timeline;
    if (this.isRewinding) this.isRewinding = steps > this.demoTurn;
    else if (this.isAtEnd || steps >= this.demoTurn + DEMO_RUN) {
      this.isRewinding = true;
      this.demoTurn = this.isAtEnd ? 0 : steps - DEMO_RUN / 2;
    }
  }
}
