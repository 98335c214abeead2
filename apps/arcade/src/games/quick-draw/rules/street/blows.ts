// What shots do to the figures, the score and the lives.
import { ladderValue, type Action } from '@sundown/core';
import { cancel, hitOn } from '../cues/cue.ts';
import type { Fault } from '../events.ts';
import { LEAST_POINTS, pointsFor } from '../points.ts';
import type { Role } from '../roles.ts';
import { pressOf } from '../showdown.ts';
import { LANES, standingFigures, type Stance, type Street } from './street.ts';

const HITS_A_MULTIPLIER = 4;

/** The press in hand, if it is a lane's and was made while the round was live. Its type is the lane. */
export function shotOf(street: Street): Action | undefined {
  const press = pressOf(street);
  const counts = press?.player === 0 && press.type < LANES.length && press.at >= street.liveFrom;
  return counts && street.phase === 'live' ? press : undefined;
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
export function settle(street: Street, figure: number, stance: Stance) {
  cancel(street, figure);
  street.Figure.stance[figure] = stance;
}

export function holsterAll(street: Street) {
  for (const figure of standingFigures(street)) settle(street, figure, 'holstered');
}

export function multiplierOf({ ledger, topMultiplier }: Street): number {
  const level = Math.floor(ledger.streak / HITS_A_MULTIPLIER);
  return ladderValue(level, { start: 1, stages: [{ by: 1, until: topMultiplier }] });
}

/** Books a fair hit, and returns its points after the streak's multiplier. */
export function reward(street: Street, points: number): number {
  const booked = street.ledger.add('draws', points * multiplierOf(street));
  street.ledger.extendStreak();
  return booked;
}

/** Times, records and rewards a fair answer to a figure's cue. */
export function scoreReaction(street: Street, figure: number, at: number) {
  const hit = hitOn(street, figure, at);
  const [reaction, spoiled] = [hit.reaction, street.Figure.spoiled[figure]];
  street.shots.push(hit);
  const points = spoiled ? LEAST_POINTS : pointsFor(reaction, street.Cue.window[figure]);
  return { reaction, spoiled, points: reward(street, points) };
}

/** Brings a figure down by a fair answer to its cue, given at `at`. */
export function fell(street: Street, figure: number, at: number) {
  const [lane, role] = [street.Figure.lane[figure], street.Figure.role[figure]];
  street.events.push({ type: 'hit', lane, role, ...scoreReaction(street, figure, at) });
  settle(street, figure, 'down');
  street.lastBlow = { at, fairLane: lane };
}

/** A shot that finds nothing costs only the streak. */
export function miss(street: Street, lane: number) {
  street.ledger.endStreak();
  street.events.push({ type: 'miss', lane });
}

export function loseLife(street: Street, fault: Fault, lane: number, at: number) {
  street.lives--;
  street.flawless = false;
  street.lastBlow = { at };
  street.ledger.endStreak();
  street.shots.push({ outcome: fault });
  street.events.push({ type: 'fault', fault, lane });
  if (street.lives === 0) holsterAll(street);
}
