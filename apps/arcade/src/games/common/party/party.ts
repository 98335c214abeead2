// What the rules of every party game share: one button a seat, and a place for each at the end.
import { PAUSE, STALL, type Command, type Simulation } from '@sundown/core';
import { FULL_PRESS, HAND_OVER, placesOf, type Level, type Phrase } from '../../contract.ts';
import type { Seating } from '../seating.ts';

/** The type of the one action. Its value is above 0 when the button goes down, and 0 when it comes up. */
export const PRESS = 0;

const OF_EVERY_GAME = [PAUSE, STALL, HAND_OVER];

/** Whether no page of a party game could have sent it. */
export const isForged = ({ type, value }: Command) =>
  type === PRESS ? value < 0 || value > FULL_PRESS : !OF_EVERY_GAME.includes(type);

/** A game's `audit`, given the seats that sent something forged. */
export function auditSuspects(suspects: ReadonlySet<number>, only?: number): Phrase | undefined {
  const seat = [...suspects].find((suspect) => only === undefined || suspect === only);
  return seat === undefined ? undefined : { id: 'audit', values: { seat: seat + 1 } };
}

export type PartyOptions = { mode: 'party'; players: string; computers: string; level: Level };

/** A seat's place, from 1, and the game's own figures, all whole numbers. */
export type PartyRow<Figures = object> = Figures & { place: number };

export interface PartyResult<Figures = object> {
  /** In seat order. */
  rows: PartyRow<Figures>[];
}

export type PartySimulation<Figures = object> = Simulation<unknown, PartyResult<Figures>> & { seating: Seating };

/** Gives each seat's figures their place, by `placesOf`. */
export function rank<Figures extends object>(
  figures: readonly Figures[],
  compare: (one: Figures, other: Figures) => number,
): PartyResult<Figures> {
  const places = placesOf(figures, compare);
  return { rows: figures.map((own, seat) => ({ place: places[seat], ...own })) };
}

/** The seats in first place. */
export const winnersOf = ({ rows }: PartyResult) => rows.flatMap(({ place }, seat) => (place === 1 ? seat : []));
