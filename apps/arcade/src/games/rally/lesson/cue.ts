import { bendAhead } from '../rules/lesson/judge.ts';
import { LEARNER, type Lesson } from '../rules/lesson/state.ts';
import { lassoTarget } from '../rules/mechanics/lasso.ts';
import type { Controls } from '../rules/world/controls.ts';
import { isBeingRescued, kartOf, ropeOf } from '../rules/world/readouts.ts';
import { t } from './words.ts';

/** A kart that goes without its accelerator for this long is told of it again. */
const IDLE = 1500; // ms

/** What the learner is told just now. */
export interface Cue {
  /** The large line's id, since it holds pictures of keys. */
  say: Parameters<typeof t>[0];
  /** The small line, and whether it answers a miss. */
  note?: string;
  isHint?: boolean;
  /** The controls that it names. */
  controls?: (keyof Controls)[];
  /** `now` can't wait. */
  tone?: 'now' | 'praise';
}

function taskOf({ race, state: { progress } }: Lesson, kart: number): Cue {
  const side = bendAhead(race, kart);
  const { direction, tier } = race.Drift[kart];
  switch (progress.skill) {
    case 'steer':
      if (side) return { say: `cue.${side}`, note: t('cue.steer.note'), controls: [side], tone: 'now' };
      return { say: 'cue.steer', note: t('cue.steer.note'), controls: ['left', 'right'] };
    case 'drift':
      if (tier > 0) return { say: 'cue.release', controls: ['drift'], tone: 'now' };
      if (direction !== 0) return { say: 'cue.hold', note: t('cue.hold.note'), controls: ['drift'] };
      if (side) return { say: 'cue.driftNow', note: t('cue.drift.note'), controls: ['drift', side], tone: 'now' };
      return { say: 'cue.drift', note: t('cue.drift.note'), controls: ['drift'] };
    case 'spur':
      return { say: 'cue.spur', note: t('cue.spur.note'), controls: ['spur'] };
    case 'crate':
      return { say: 'cue.crate', note: t('cue.crate.note') };
    case 'lasso':
      if (lassoTarget(race, kart) === undefined && ropeOf(race, kart) === undefined)
        return { say: 'cue.aim', note: t('cue.lasso.note') };
      return { say: 'cue.lasso', note: t('cue.lasso.note'), controls: ['item'] };
  }
}

export function cueOf(lesson: Lesson): Cue {
  const { race, state } = lesson;
  const { skill, verdict, miss, idle, trying } = state.progress;
  const kart = kartOf(race, LEARNER);
  const isAutomatic = state.hands[LEARNER].autoAccelerate;
  if (race.state.time <= 0)
    return { say: 'cue.welcome', note: t(isAutomatic ? 'cue.automatic.note' : 'cue.welcome.note') };
  if (verdict === 'later') return { say: 'later', note: t('later.note') };
  // The praise for a first drift makes way for the second.
  if (verdict === 'learnt' || (verdict && race.Drift[kart].direction === 0)) {
    const say = `praise.${verdict === 'again' ? verdict : skill}` as const;
    return { say, note: t(`${say}.note`), tone: 'praise' };
  }
  if (race.Travel[kart].warning) return { say: 'cue.lost', note: t('cue.lost.note'), isHint: true };
  const isIdle = idle >= IDLE || (skill === 'steer' && trying === 0);
  if (isIdle && !isAutomatic && !isBeingRescued(race, kart)) return { say: 'cue.accelerate', controls: ['accelerate'] };
  const task = taskOf(lesson, kart);
  return miss && race.Drift[kart].direction === 0
    ? { ...task, note: t.phrase({ id: `miss.${skill}.${miss}` }), isHint: true }
    : task;
}
