// Where sights and targets are. A place on the rail is counted in stations, and may be any number.
import { clamp, cos, ease, sin } from '@sundown/core';
import { RAIL, ROUNDS, SHOWDOWN } from './tuning.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Round {
  index: number;
  opensAt: number;
  /** The sweep ends, and the sights gather for the showdown. */
  closesAt: number;
  /** Where each seat's sight starts, and which way it goes: 1 or −1. */
  sights: { start: number; direction: number }[];
}

export function railPoint(place: number): Point {
  const angle = (2 * Math.PI * place) / RAIL.stations;
  return { x: RAIL.halfWidth * sin(angle), y: 2 * RAIL.halfHeight * sin(angle) * cos(angle) };
}

/** From 0 up. The rail crosses itself in the middle, so that station is 0 from either side. */
export function stationAt(place: number): number {
  const station = ((place % RAIL.stations) + RAIL.stations) % RAIL.stations;
  return station === RAIL.stations / 2 ? 0 : station;
}

/** The time from one station to the next. */
export const beatOf = ({ index }: Round) => ROUNDS[index].lap / RAIL.stations;

export function placeOf(round: Round, seat: number, time: number): number {
  const { start, direction } = round.sights[seat];
  return start + (direction * (time - round.opensAt)) / beatOf(round);
}

export function sightOf(round: Round, seat: number, time: number): Point {
  const { x, y } = railPoint(placeOf(round, seat, time));
  const opened = round.index === 0 ? 1 : (time - round.opensAt) / SHOWDOWN.glide;
  const spread = ease.inOutQuad(clamp(Math.min(opened, 1 - (time - round.closesAt) / SHOWDOWN.glide), 0, 1));
  return { x: x * spread, y: y * spread };
}

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
