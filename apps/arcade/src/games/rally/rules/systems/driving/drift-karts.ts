import { STEP } from '../../../../contract.ts';
import { boost, endDrift, hasControl } from '../../mechanics/kart.ts';
import { steeringOf, wasPressed } from '../../world/input.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { AIR, DRIFT } from '../../world/tuning.ts';

/** A stick must be pushed this far to choose a side. */
const COMMITMENT = 0.3;

function hopOrTrick(race: RaceWorld, kart: number) {
  const motion = race.Motion[kart];
  if (!motion.flight) {
    motion.flight = 'hop';
    motion.climb += AIR.hopSpeed;
    race.emit(kart, { type: 'hop' });
  } else if (motion.flight === 'jump' && !motion.tricked) {
    motion.tricked = true;
    race.emit(kart, { type: 'trick' });
  }
}

/** The side may be chosen at any time while the key is held, so the order of the two presses never matters. */
function beginSlide(race: RaceWorld, kart: number) {
  const steering = steeringOf(race.Input[kart]);
  const motion = race.Motion[kart];
  if (Math.abs(steering) < COMMITMENT || motion.flight === 'jump') return;
  const direction = (race.Drift[kart].direction = Math.sign(steering));
  race.emit(kart, { type: 'drift-start' });
  race.timers.driftTier.add(kart, { duration: DRIFT.tiers[0] });
  race.timers.driftTier.pause(kart);
  if (!race.switches.unlimitedKicks && !race.kicks.use(kart)) return;
  motion.shoveX += direction * motion.forwardZ * DRIFT.kickOut;
  motion.shoveZ -= direction * motion.forwardX * DRIFT.kickOut;
}

function canCharge(race: RaceWorld, kart: number): boolean {
  const { flight, scraping } = race.Motion[kart];
  const { surface } = race.Ground[kart];
  const isBogged = (surface === 'sand' || surface === 'mud') && !race.Boost[kart].source;
  return flight !== 'jump' && !scraping && !isBogged;
}

function reachTier(race: RaceWorld, kart: number) {
  const tier = ++race.Drift[kart].tier;
  race.emit(kart, { type: 'drift-tier', tier });
  if (tier < DRIFT.tiers.length)
    race.timers.driftTier.add(kart, { duration: DRIFT.tiers[tier] - DRIFT.tiers[tier - 1] });
}

/** Hop, slide, charge, and boost on letting go. */
export function driftKarts(race: RaceWorld) {
  const { driftTier } = race.timers;
  race.kicks.update(STEP);
  for (const kart of race.karts()) {
    const input = race.Input[kart];
    const { held } = input;
    const isFreshPress = wasPressed(input, 'drift');
    const { direction, tier } = race.Drift[kart];
    const inControl = hasControl(race, kart);
    const canSlide = inControl && race.Motion[kart].speed >= DRIFT.minSpeed;
    // After a pause the slide goes on for a moment without charging, and a press takes it up instead of starting anew.
    const isKept = direction !== 0 && race.state.time <= input.keepsDriftUntil;
    const isHeld = held.drift > 0 || isKept;
    const isPressed = isFreshPress && !isKept;
    if (isFreshPress) input.keepsDriftUntil = -Infinity;
    // A release and a new press may share a step.
    if (direction !== 0 && (!canSlide || !isHeld || isPressed)) {
      if (canSlide && tier > 0) boost(race, kart, 'drift');
      endDrift(race, kart);
    }
    if (isPressed && inControl) hopOrTrick(race, kart);
    const isSliding = held.drift > 0 && canSlide;
    if (isSliding && race.Drift[kart].direction === 0) beginSlide(race, kart);
    else if (isSliding && canCharge(race, kart)) driftTier.resume(kart);
    else driftTier.pause(kart);
  }
  for (const { entity } of driftTier.update(STEP)) reachTier(race, entity);
}
