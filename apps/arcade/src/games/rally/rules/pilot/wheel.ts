import { clamp, lerp } from '@sundown/core';
import { bankTurn, fullLockRate, specOf, tightestDrift, widestDrift } from '../mechanics/kart.ts';
import type { Pilot } from '../world/components.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { DRIFT, STEERING } from '../world/tuning.ts';
import { bendBetween } from './line.ts';
import { skillOf } from './skill.ts';

/** A bend is worth a drift if it asks for this rate of turn over the next `WORTH_TIME`. */
const WORTH_TURN = 0.5; // rad/s
const WORTH_TIME = 0.8; // s
/** It lets go when it wants to turn less than this. */
const LET_GO = 0.2; // rad/s
/** Enough steering to choose a drift's side. */
export const FLICK = 0.4;

/** The side to which a pilot means to be sliding by the time its hands act, or 0. */
export function chooseDrift(race: RaceWorld, kart: number, pilot: Pilot, turn: number): number {
  const { speed, flight } = race.Motion[kart];
  if (speed < 1.5 * DRIFT.minSpeed || flight === 'jump') return 0;
  if (pilot.dodge !== undefined) return 0;
  if (pilot.slide !== 0) return turn * pilot.slide > LET_GO ? pilot.slide : 0;
  if (!pilot.daring || pilot.cutting || Math.abs(turn) < WORTH_TURN) return 0;
  const from = race.Ground[kart].distance + (speed * skillOf(pilot).reaction) / 1000;
  const bend = bendBetween(race.track, from, from + speed * WORTH_TIME) / WORTH_TIME;
  return bend * Math.sign(turn) > WORTH_TURN ? Math.sign(turn) : 0;
}

/** Where to hold the wheel for a rate of turn. The pilot notes what that should do, to allow for it next time. */
export function wheelFor(
  race: RaceWorld,
  kart: number,
  pilot: Pick<Pilot, 'slide' | 'intent'>,
  turn: number,
  slide: number,
): number {
  const { agility } = specOf(race, kart);
  const banked = bankTurn(race, kart);
  const isEntering = slide !== pilot.slide;
  pilot.slide = slide;
  if (slide === 0) {
    const fullLock = agility * fullLockRate(Math.max(race.Motion[kart].speed, STEERING.pivotSpeed));
    const steered = clamp(turn - banked, -fullLock, fullLock);
    pilot.intent = steered + banked;
    return steered / fullLock;
  }
  const [wide, tight] = [widestDrift(agility), tightestDrift(agility)];
  const tightness = clamp(((turn - banked) * slide - wide) / (tight - wide), 0, 1);
  pilot.intent = slide * lerp(wide, tight, tightness) + banked;
  return slide * (isEntering ? FLICK : 2 * tightness - 1);
}
