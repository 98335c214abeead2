// How a computer plays. It uses only what the screen shows: the aim, the fuse and the closing ring.
import { createRandom, type Random } from '@sundown/core';
import { PRESS } from '../../common/party/party.ts';
import { FULL_PRESS, STEP } from '../../contract.ts';
import { isHeld, isOut, playersOf, stickOf, wasThrown, type Camp } from './camp.ts';
import { blastTime, crossingTime } from './stick.ts';
import { AIM, FLARE, type Skill } from './tuning.ts';

/** The standard deviation of a reaction, as a share of it. */
const REACTION_SPREAD = 0.15;

/** Close to a normal distribution with a standard deviation of 1. */
const deviation = (random: Random) => 2 * (random.float() + random.float() + random.float() - 1.5);

/** The time of what a player now has to answer: an aim of their own or a throw. It is 0 if there is nothing to do. */
export function cueOf(camp: Camp, player: number): number {
  const { Held, Throw } = camp;
  const stick = stickOf(camp);
  if (stick === undefined) return 0;
  if (isOut(camp, player)) return wasThrown(camp, stick) ? Throw.at[stick] : 0;
  if (isHeld(camp, stick)) return Held.by[stick] === player ? Held.readyAt[stick] : 0;
  return Throw.to[stick] === player ? Throw.at[stick] : 0;
}

/** When a player of that skill answers the present cue, or Infinity for not at all. */
export function planPress(camp: Camp, player: number, { reaction, error }: Skill, random: Random): number {
  const cue = cueOf(camp, player);
  if (cue === 0) return Infinity;
  const stick = stickOf(camp)!;
  const delay = reaction * (1 + REACTION_SPREAD * deviation(random));
  const tryFor = (moment: number, earliest: number) =>
    Math.round(Math.max(moment + error * deviation(random), earliest));

  if (isOut(camp, player)) {
    const crossing = crossingTime(camp, stick);
    const at = tryFor(crossing, cue + delay);
    return at <= crossing + 2 * FLARE.window ? at : Infinity;
  }
  if (!isHeld(camp, stick)) return tryFor(camp.Throw.landsAt[stick], cue + delay);

  // The first bullseye that there is time to see coming, unless the fuse would be gone by then.
  const earliest = Math.max(camp.Held.since[stick] + delay, cue);
  const bullseye = cue + AIM.dwell * (Math.ceil((earliest - cue) / AIM.dwell - 0.5) + 0.5);
  return tryFor(bullseye + 2 * error < blastTime(camp, stick) ? bullseye : earliest, earliest);
}

/** Plays seats from outside the rules, with a skill for each or none, by the presses that a person would send. */
export function createPilot(camp: Camp, seed: number, skills: readonly (Skill | undefined)[]) {
  const plans = skills.map((skill, seat) => ({
    skill,
    cue: 0,
    at: Infinity,
    random: createRandom(seed, `pilot ${seat}`),
  }));
  return (time: number) =>
    playersOf(camp).flatMap((player, seat) => {
      const plan = plans[seat];
      if (!plan.skill) return [];
      const cue = cueOf(camp, player);
      if (cue !== plan.cue) Object.assign(plan, { cue, at: planPress(camp, player, plan.skill, plan.random) });
      if (plan.at >= time) return [];
      const at = Math.max(plan.at, time - STEP);
      plan.at = Infinity;
      return [FULL_PRESS, 0].map((value) => ({ player: seat, type: PRESS, value, at }));
    });
}
