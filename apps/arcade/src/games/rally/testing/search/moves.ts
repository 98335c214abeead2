import { angleDifference, clamp, type Random } from '@sundown/core';
import { FULL_PRESS, STEP } from '../../../contract.ts';
import { aimAcross } from '../../rules/pilot/line.ts';
import { FLICK, wheelFor } from '../../rules/pilot/wheel.ts';
import type { Controls } from '../../rules/world/controls.ts';
import { poseOf } from '../../rules/world/pose.ts';
import type { RaceWorld } from '../../rules/world/race-world.ts';
import { lineAt, spotAt } from '../../tracks/course.ts';
import { comingFork } from '../../tracks/forks.ts';
import { distanceBetween, headingOf, lengthOf } from '../../tracks/geometry.ts';

/** A way to drive for a moment. A period is in steps, and 0 for a control that is simply held. */
export interface Move {
  /** Metres to the right of the racing line. A large one leads into the wall. */
  lane: number;
  /** How many seconds ahead it aims. */
  reach: number;
  takesShortcut: boolean;
  /** The side to drift to, or 0 for none; `bends` leaves it to the road. */
  slide: number | 'bends';
  spurs: boolean;
  /** 1 lets go and presses again in every step. */
  driftPeriod: number;
  /** While it mashes, how far it points inside its path, in radians, to turn sideways shoves into speed. */
  crab: number;
  /** Throws the wheel from lock to lock about where it should be. */
  steerPeriod: number;
  throttlePeriod: number;
  brake: number;
  brakePeriod: number;
  rescues: boolean;
}

export const PLAIN_MOVE: Move = {
  lane: 0,
  reach: 0.55,
  takesShortcut: false,
  slide: 'bends',
  spurs: false,
  driftPeriod: 0,
  crab: 0,
  steerPeriod: 0,
  throttlePeriod: 0,
  brake: 0,
  brakePeriod: 0,
  rescues: false,
};

export type Mutation = (random: Random, move: Move) => Partial<Move>;

const period = (random: Random) => random.pick([0, 2, 2, 4, 8, 16]);

/** What a good driver chooses between. */
export const DRIVING: readonly Mutation[] = [
  (random, { lane }) => ({ lane: lane + random.between(-3, 3) }),
  (random) => ({ lane: random.between(-12, 12) * random.float() }),
  (random) => ({ reach: random.between(0.3, 1) }),
  (random) => ({ slide: random.pick([-1, 0, 1, 'bends'] as const) }),
  (random) => ({ slide: random.pick([-1, 1]) }),
  (random) => ({ spurs: random.chance(0.7) }),
  (random) => ({ takesShortcut: random.chance(0.7), spurs: random.chance(0.5) }),
];

export const TRICKS: readonly Mutation[] = [
  (random) => ({ driftPeriod: period(random), crab: 0 }),
  (random) => ({ driftPeriod: random.pick([1, 1, 2, 8]), slide: random.pick([-1, 1]), crab: random.between(0.3, 1.1) }),
  (random) => ({ brake: random.pick([0, 1, 1, 2, 4, FULL_PRESS]), brakePeriod: random.pick([0, period(random)]) }),
  (random) =>
    random.pick([{ steerPeriod: period(random) }, { throttlePeriod: period(random) }, { rescues: random.chance(0.5) }]),
];

/** The rate of turn that brings the kart onto the move's lane. */
function neededTurn({ track, Pose, Motion, Ground }: RaceWorld, kart: number, move: Move): number {
  const { speed, course, shoveX, shoveZ } = Motion[kart];
  const { distance } = Ground[kart];
  const onShortcut = Ground[kart].fork !== undefined;
  const pace = Math.max(lengthOf(speed, lengthOf(shoveX, shoveZ)), 10);
  const crab = move.slide === 'bends' ? 0 : move.slide * move.crab;
  const here = poseOf(Pose, kart);
  const shortcut = comingFork(track.forks, distance);
  const isAtMouth = shortcut && move.takesShortcut && Math.abs(distance - shortcut.start.distance) < 30;
  const across = shortcut && (isAtMouth || onShortcut) ? aimAcross(shortcut, here) : undefined;
  const onward = shortcut && onShortcut ? shortcut.end.distance + 8 : distance + pace * move.reach;
  const aim = across ?? spotAt(track, onward, lineAt(track, onward) + move.lane);
  const error = angleDifference(headingOf(aim.x - here.x, aim.z - here.z), course + crab);
  return (2 * error * pace) / distanceBetween(here, aim);
}

/** The controls that a move comes to in this step. The drift key `presses` afresh only if it `mayPress`. */
export function controlsOf(
  race: RaceWorld,
  kart: number,
  move: Move,
  mayPress: boolean,
): Controls & { presses: boolean } {
  const isDown = (steps: number) => steps <= 1 || (race.state.time / STEP) % steps < steps / 2;
  const { direction } = race.Drift[kart];
  const { flight, tricked } = race.Motion[kart];
  const { held } = race.Input[kart];
  const turn = neededTurn(race, kart, move);
  const isBend = direction === 0 ? Math.abs(turn) > 0.5 : turn * direction > 0.2;
  const side = move.slide === 'bends' ? Number(isBend) * Math.sign(turn) : move.slide;
  const isSliding =
    side !== 0 && side !== -direction && isDown(move.driftPeriod) && (move.crab === 0 || turn * side > 0);
  const wantsDrift = flight === 'jump' && !tricked ? !held.drift : isSliding;
  const drifts = wantsDrift && (held.drift > 0 || mayPress);
  const presses = drifts && mayPress && (held.drift === 0 || move.driftPeriod === 1);
  const slide = drifts ? side : 0;
  const wanted = wheelFor(race, kart, { slide, intent: 0 }, turn, slide);
  const aimed = slide !== 0 && (presses || direction === 0) ? slide * Math.max(slide * wanted, FLICK) : wanted;
  const wobble = move.steerPeriod === 0 ? 0 : isDown(move.steerPeriod) ? 1 : -1;
  const wheel = Math.round(clamp(aimed + wobble, -1, 1) * FULL_PRESS);
  return {
    presses,
    left: Math.max(-wheel, 0),
    right: Math.max(wheel, 0),
    accelerate: isDown(move.throttlePeriod) ? FULL_PRESS : 0,
    brake: isDown(move.brakePeriod) ? move.brake : 0,
    drift: drifts ? FULL_PRESS : 0,
    item: 0,
    spur: move.spurs ? FULL_PRESS : 0,
    rescue: move.rescues ? FULL_PRESS : 0,
  };
}
