// What shots do to the figures, the score and the lives.
import { ladderValue, type Action } from '@sundown/core';
import { addComponent, removeComponent } from 'bitecs';
import { pressOf } from '../base/base.ts';
import type { Fault } from '../base/events.ts';
import { LEAST_POINTS, pointsFor } from '../base/points.ts';
import type { Role } from '../base/roles.ts';
import { cancel, hitOn } from '../cues/cue.ts';
import { isSpoiled, LANES, ledgerOf, livesOf, standingFigures, type Stance, type Street } from './street.ts';

const HITS_A_MULTIPLIER = 4;
const STANDING: readonly Stance[] = ['waiting', 'drawn', 'stunned'];

/** The press in hand, if it is a lane's and was made while the round was live. Its type is the lane. */
export function shotOf(street: Street): Action | undefined {
  const press = pressOf(street);
  const counts = press !== undefined && press.type < LANES.length && press.at >= street.flow.liveFrom;
  return counts && street.flow.phase === 'live' ? press : undefined;
}

/** Who the shot in hand is aimed at, if it is someone standing with one of these roles. */
export function targetOf(street: Street, ...roles: Role[]): { figure: number; lane: number; at: number } | undefined {
  const shot = shotOf(street);
  if (!shot) return undefined;
  const { lane, role } = street.Figure;
  const figure = standingFigures(street).find((standing) => lane[standing] === shot.type);
  return figure !== undefined && roles.includes(role[figure]) ? { figure, lane: shot.type, at: shot.at } : undefined;
}

/** Gives a figure a stance in which nothing is planned for it. */
export function setStance(street: Street, figure: number, stance: Stance) {
  cancel(street, figure);
  street.Figure.stance[figure] = stance;
  if (STANDING.includes(stance)) addComponent(street.world, figure, street.Standing);
  else removeComponent(street.world, figure, street.Standing);
}

export function holsterAll(street: Street) {
  for (const figure of standingFigures(street)) setStance(street, figure, 'holstered');
}

export function multiplierOf(street: Street): number {
  const level = Math.floor(ledgerOf(street).streak / HITS_A_MULTIPLIER);
  return ladderValue(level, { start: 1, stages: [{ by: 1, until: street.topMultiplier }] });
}

/** Books a fair hit, and returns its points after the streak's multiplier. */
export function reward(street: Street, points: number): number {
  const booked = ledgerOf(street).add('draws', points * multiplierOf(street));
  ledgerOf(street).extendStreak();
  return booked;
}

/** Times, records and rewards a fair answer to a figure's cue. */
export function scoreReaction(street: Street, figure: number, at: number) {
  const hit = hitOn(street, figure, at);
  const [reaction, spoiled] = [hit.reaction, isSpoiled(street, figure)];
  street.Player.shots[street.player].push(hit);
  const points = spoiled ? LEAST_POINTS : pointsFor(reaction, street.Cue.window[figure]);
  return { reaction, spoiled, points: reward(street, points) };
}

/** Brings a figure down by a fair answer to its cue, given at `at`. */
export function knockDown(street: Street, figure: number, at: number) {
  const [lane, role] = [street.Figure.lane[figure], street.Figure.role[figure]];
  street.events.push({ type: 'hit', lane, role, ...scoreReaction(street, figure, at) });
  setStance(street, figure, 'down');
  street.flow.lastShot = { at, fairLane: lane };
}

/** A shot that finds nothing costs only the streak. */
export function miss(street: Street, lane: number) {
  ledgerOf(street).endStreak();
  street.events.push({ type: 'miss', lane });
}

export function loseLife(street: Street, fault: Fault, lane: number, at: number) {
  street.Lives.count[street.player]--;
  street.flow.flawless = false;
  street.flow.lastShot = { at };
  ledgerOf(street).endStreak();
  street.Player.shots[street.player].push({ outcome: fault });
  street.events.push({ type: 'fault', fault, lane });
  if (livesOf(street) === 0) holsterAll(street);
}
