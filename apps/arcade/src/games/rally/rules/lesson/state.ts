import type { Simulation } from '@sundown/core';
import type { Seat } from '../../../contract.ts';
import type { RallyResult } from '../results/result.ts';
import type { Rally } from '../simulation.ts';
import type { RallyEvent } from '../world/events.ts';

/** In the order in which they are taught. */
export const SKILLS = ['steer', 'drift', 'spur', 'crate', 'lasso'] as const;
export type Skill = (typeof SKILLS)[number];

export const LEARNER = 0;
export const COACH = 1;
export const SEATS: readonly Seat[] = [{ character: 'sheriff' }, { character: 'ruby', computer: 'hard' }];

/** What went wrong with the last try. `slow`: nothing has come of a long while. */
export type Miss = 'slow' | 'unsteered' | 'early' | 'spoilt' | 'wide';

/** Milliseconds, all of them. */
export const createProgress = () => ({
  skill: SKILLS[0] as Skill,
  /** How often it has been done. */
  done: 0,
  /** Driving time since it was set, or last done. */
  trying: 0,
  miss: undefined as Miss | undefined,
  /** Shown between two tries, for `verdictLeft`. `later`: the lesson goes on without it. */
  verdict: undefined as 'again' | 'learnt' | 'later' | undefined,
  verdictLeft: 0,
  learnt: [] as Skill[],
  /** How long the wheel has been turned into bends of each side. */
  steered: { left: 0, right: 0 },
  /** Since the drift key went down: the best tier, or −1 until the kart slides. */
  slide: undefined as number | undefined,
  /** How long the kart has gone without its accelerator, and the wrong way. */
  idle: 0,
  lost: 0,
});

export type Progress = ReturnType<typeof createProgress>;

export interface LessonResult extends RallyResult {
  learnt: Skill[];
  isSkipped: boolean;
}

export type Lesson = Omit<Rally, 'result'> & Simulation<RallyEvent, LessonResult> & { state: { progress: Progress } };
