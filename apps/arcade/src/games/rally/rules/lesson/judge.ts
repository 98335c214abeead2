// Watches the learner, and moves the lesson on.
import { STEP } from '../../../contract.ts';
import { bendBetween } from '../pilot/line.ts';
import type { KartEvent } from '../world/events.ts';
import { steeringOf } from '../world/input.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { SPUR_COOLDOWN } from '../world/tuning.ts';
import { SKILLS, type Miss, type Progress, type Skill } from './state.ts';

/** `hint` and `moveOn` count only driving, so nobody who stops to read is left behind. */
export const PATIENCE = { hint: 12_000, moveOn: 26_000, verdict: 2400 }; // ms
const DRIVING_SPEED = 3; // m/s
/** The drift is done twice, since it is what wins races. */
const TIMES: Partial<Record<Skill, number>> = { drift: 2 };
/** A bend is called between these distances ahead, and taken by this much steering. */
const BEND = { from: 4, to: 24, angle: 0.2, steering: 240 }; // m; m; rad; ms

/** The way that the road turns just ahead, if it does. */
export function bendAhead({ track, Ground }: RaceWorld, kart: number) {
  const { distance } = Ground[kart];
  const angle = bendBetween(track, distance + BEND.from, distance + BEND.to);
  if (Math.abs(angle) < BEND.angle) return undefined;
  return angle < 0 ? 'left' : 'right';
}

type Judge = (race: RaceWorld, kart: number, events: readonly KartEvent[], progress: Progress) => 'done' | Miss | void;

const has = (events: readonly KartEvent[], wanted: KartEvent['type']) => events.some(({ type }) => type === wanted);
const boosts = (events: readonly KartEvent[], source: string) =>
  events.some((event) => event.type === 'boost' && event.source === source);

const JUDGES: Record<Skill, Judge> = {
  steer(race, kart, _, { steered }) {
    const side = bendAhead(race, kart);
    if (side && steeringOf(race.Input[kart]) * (side === 'left' ? -1 : 1) > 0) steered[side] += STEP;
    if (Math.min(steered.left, steered.right) >= BEND.steering) return 'done';
  },
  drift(race, kart, events, progress) {
    const { direction, tier } = race.Drift[kart];
    const isHeld = race.Input[kart].held.drift > 0;
    const { slide } = progress;
    if (direction !== 0) progress.slide = tier;
    else progress.slide = isHeld || has(events, 'hop') ? -1 : undefined;
    if (boosts(events, 'drift')) return 'done';
    if (slide === undefined || direction !== 0) return;
    if (slide >= 0) return isHeld ? 'spoilt' : 'early';
    if (!isHeld) return 'unsteered';
  },
  spur: (_race, _kart, events) => (boosts(events, 'spur') ? 'done' : undefined),
  crate: (_race, _kart, events) => (has(events, 'crate') ? 'done' : undefined),
  lasso(_race, _kart, events) {
    if (has(events, 'lasso-hit')) return 'done';
    if (has(events, 'lasso-miss')) return 'wide';
  },
};

function giveVerdict(progress: Progress, verdict: Progress['verdict']) {
  Object.assign(progress, { verdict, verdictLeft: PATIENCE.verdict, trying: 0, miss: undefined });
  if (verdict === 'learnt') progress.learnt.push(progress.skill);
}

/** False if there is nothing left to teach. */
function goOn(race: RaceWorld, kart: number, progress: Progress): boolean {
  const next = SKILLS.at(SKILLS.indexOf(progress.skill) + 1);
  if (progress.verdict !== 'again') {
    if (!next) return false;
    Object.assign(progress, { skill: next, done: 0 });
    if (next === 'spur') race.spurs.add(kart, { duration: SPUR_COOLDOWN });
  }
  progress.verdict = undefined;
  return true;
}

/** Takes one step's events of the learner's kart. False once the lesson is over. */
export function judge(race: RaceWorld, kart: number, events: readonly KartEvent[], progress: Progress): boolean {
  const { throttle, speed } = race.Motion[kart];
  progress.idle = throttle > 0 ? 0 : progress.idle + STEP;
  const isBetween = progress.verdict !== undefined;
  // A second drift may follow the first at once.
  if (isBetween && (progress.verdictLeft -= STEP) <= 0) return goOn(race, kart, progress);
  if (isBetween && progress.verdict !== 'again') return true;

  if (throttle > 0 || Math.abs(speed) > DRIVING_SPEED) progress.trying += STEP;
  const outcome = JUDGES[progress.skill](race, kart, events, progress);
  if (outcome === 'done') giveVerdict(progress, ++progress.done < (TIMES[progress.skill] ?? 1) ? 'again' : 'learnt');
  else if (progress.trying >= PATIENCE.moveOn) giveVerdict(progress, progress.done > 0 ? 'learnt' : 'later');
  else if (outcome) progress.miss = outcome;
  else if (progress.trying >= PATIENCE.hint) progress.miss ??= 'slow';
  return true;
}
