import type { Action, Run } from '@sundown/core';
import * as v from 'valibot';
import { CHARACTERS, HAND_OVER, LEVELS, MOST_SEATS, type Options, type Played, type Seat } from '../games/contract.ts';
import { areSameSeats, peopleIn, seatsOf, type Game } from '../games/game.ts';
import { validate, Count, Key, OptionValue, recordOf, refuseNewer } from './validate.ts';
import { LIMITS, refusePast } from './limits.ts';
import { cleanNickname } from './nickname.ts';

const FORMAT = 1;

/** Game speeds, in percent. Each has its own records. */
export const SPEEDS = [100, 75, 50] as const;

/** The core's run, with who played it and at what speed. A replay can prove neither. */
export interface PlayerRun extends Run<Options> {
  player: string;
  speed: (typeof SPEEDS)[number];
  /** Only there if they are not those that the options give. */
  seats?: readonly Seat[];
  /** The seat of `player`. Only there if that is not the first person's, or if each had a screen of their own. */
  seat?: number;
}

export const StoredSeat = v.object({
  character: v.picklist(CHARACTERS),
  computer: v.optional(v.picklist(LEVELS)),
  choices: v.optional(recordOf(Key, 4)),
  isOnline: v.optional(v.literal(true)),
});

export const Seats = v.pipe(
  v.array(StoredSeat),
  v.minLength(1),
  v.maxLength(MOST_SEATS),
  v.check((seats) => new Set(seats.map(({ character }) => character)).size === seats.length),
);

const Heading = v.object({
  format: v.literal(FORMAT),
  game: Key,
  rulesVersion: Count,
  player: v.string(),
  speed: v.picklist(SPEEDS),
  options: recordOf(OptionValue, 16),
  seats: v.optional(Seats),
  seat: v.optional(Count),
  seed: Count,
  steps: Count,
  result: v.looseObject({}),
});

/** Deep nesting would overflow the stack of whatever writes the run out again. */
function refuseDeep(value: unknown, depth = 1) {
  if (typeof value !== 'object' || value === null) return;
  refusePast(LIMITS.nesting, depth, 'limit.nesting');
  for (const inner of Object.values(value)) refuseDeep(inner, depth + 1);
}

/** Checks all of a run but its actions, which `readActions` is then asked for. */
export function readRun(data: object, readActions: () => readonly Action[]): PlayerRun {
  refuseNewer((data as Partial<Run>).format, FORMAT, 'run');
  const heading = validate(Heading, data, 'run');
  refusePast(LIMITS.steps, heading.steps, 'limit.steps');
  refuseDeep(heading.result);
  const actions = readActions();
  refusePast(LIMITS.actions, actions.length, 'limit.actions');
  return { ...heading, player: cleanNickname(heading.player), actions };
}

/** A run as its player's game, for a summary. */
export function playedIn(game: Game, run: PlayerRun): Played {
  const { options, rulesVersion, speed } = run;
  const seats = seatsOf(game, run);
  const handOvers = run.actions.filter(({ type }) => type === HAND_OVER);
  const away = peopleIn(seats).filter((seat) => handOvers.findLast(({ player }) => player === seat)?.value);
  return {
    options,
    seats,
    away,
    seat: run.seat ?? peopleIn(seats)[0],
    rulesVersion,
    speed,
    result: run.result as object,
  };
}

/** Whether it was played as the setup offers its options, with any characters, so that its score compares with the player's own. */
export function hasUsualSeats(game: Game, { options, seats, seat }: Pick<PlayerRun, 'options' | 'seats' | 'seat'>) {
  const usual = seatsOf(game, { options });
  const first = peopleIn(usual)[0];
  const recast = usual.map((other, index) => ({ ...other, character: seats?.[index]?.character ?? other.character }));
  return areSameSeats(seats ?? usual, recast) && (seat ?? first) === first;
}

export const isWithinLimits = (run: Run) => run.steps <= LIMITS.steps && run.actions.length <= LIMITS.actions;
