import { bendAhead } from '../rules/lesson/judge.ts';
import { LEARNER, type Lesson } from '../rules/lesson/state.ts';
import { lassoTarget } from '../rules/mechanics/lasso.ts';
import type { Controls } from '../rules/world/controls.ts';
import { isBeingRescued, kartOf, ropeOf } from '../rules/world/readouts.ts';

/** A kart that goes without its accelerator for this long is told of it again. */
const IDLE = 1500; // ms

/** What the learner is told just now. */
export interface Cue {
  /** The ids of the large line, and of the small one. */
  say: string;
  note?: string;
  /** The controls that it names. */
  controls?: (keyof Controls)[];
  /** `now` can't wait; `hint` follows a miss. */
  tone?: 'now' | 'hint' | 'praise';
}

function taskOf({ race, state: { progress } }: Lesson, kart: number): Cue {
  const side = bendAhead(race, kart);
  const { direction, tier } = race.Drift[kart];
  switch (progress.skill) {
    case 'steer':
      if (side) return { say: `cue.${side}`, note: 'cue.steer.note', controls: [side], tone: 'now' };
      return { say: 'cue.steer', note: 'cue.steer.note', controls: ['left', 'right'] };
    case 'drift':
      if (tier > 0) return { say: 'cue.release', controls: ['drift'], tone: 'now' };
      if (direction !== 0) return { say: 'cue.hold', note: 'cue.hold.note', controls: ['drift'] };
      if (side) return { say: 'cue.driftNow', note: 'cue.drift.note', controls: ['drift', side], tone: 'now' };
      return { say: 'cue.drift', note: 'cue.drift.note', controls: ['drift'] };
    case 'spur':
      return { say: 'cue.spur', note: 'cue.spur.note', controls: ['spur'] };
    case 'crate':
      return { say: 'cue.crate', note: 'cue.crate.note' };
    case 'lasso':
      if (lassoTarget(race, kart) === undefined && ropeOf(race, kart) === undefined)
        return { say: 'cue.aim', note: 'cue.lasso.note' };
      return { say: 'cue.lasso', note: 'cue.lasso.note', controls: ['item'] };
  }
}

export function cueOf(lesson: Lesson): Cue {
  const { race, state } = lesson;
  const { skill, verdict, miss, idle, trying } = state.progress;
  const kart = kartOf(race, LEARNER);
  const isAutomatic = state.hands[LEARNER].autoAccelerate;
  if (race.state.time <= 0)
    return { say: 'cue.welcome', note: isAutomatic ? 'cue.automatic.note' : 'cue.welcome.note' };
  if (verdict === 'later') return { say: 'later', note: 'later.note' };
  // The praise for a first drift makes way for the second.
  if (verdict === 'learnt' || (verdict && race.Drift[kart].direction === 0)) {
    const say = `praise.${verdict === 'again' ? verdict : skill}`;
    return { say, note: `${say}.note`, tone: 'praise' };
  }
  if (race.Travel[kart].warning) return { say: 'cue.lost', note: 'cue.lost.note', tone: 'hint' };
  const isIdle = idle >= IDLE || (skill === 'steer' && trying === 0);
  if (isIdle && !isAutomatic && !isBeingRescued(race, kart)) return { say: 'cue.accelerate', controls: ['accelerate'] };
  const task = taskOf(lesson, kart);
  return miss && race.Drift[kart].direction === 0
    ? { ...task, note: `miss.${skill}.${miss}`, tone: task.tone ?? 'hint' }
    : task;
}
