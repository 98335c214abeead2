import {
  createLedger,
  createRandom,
  createTimers,
  entitiesWith,
  type Action,
  type Ledger,
  type TimerEvent,
} from '@sundown/core';
import { addComponent, addEntity, createWorld, hasComponent } from 'bitecs';
import { createPressClock } from '../../../common/late-presses.ts';
import type { Phrase, Setup } from '../../../contract.ts';
import type { QuickDrawEvent } from './events.ts';
import type { Result, Shot, Tally } from './result.ts';
import { switchesFor } from './versions.ts';

/** Whoever sits in a seat, or the ladder's rival. */
interface Player {
  seat: number[];
  ledger: Ledger<'draws' | 'bonus'>[];
  shots: Shot[][];
}

/** What a player's screen has said about the cues. */
interface Reports {
  cues: Set<number>[];
  /** The first thing that no page could have sent. */
  finding: (Phrase | undefined)[];
}

/** Something to react to: a draw, a lobbed stick, a guard's look, a duel's signal. */
interface Cue {
  /** The value of the `SHOWN` action that answers it. Only the duellists' cues of one signal share it. */
  id: number[];
  /** The player who has to react. */
  player: number[];
  raisedAt: number[];
  /** Infinity until a frame of that player's screen has shown it. */
  shownAt: number[];
  /** How long after it is shown the entity's deadline falls. */
  window: number[];
  /** Whether its report, or a press while it was up, came so late that the reaction can't be trusted. */
  lagged: boolean[];
}

/** One run of the systems. Nothing in it outlasts the run, so no snapshot holds it. */
interface CurrentStop {
  /** Undefined in the run at the end of the step. */
  action: Action | undefined;
  stepEnd: number;
  /** How far `clock.now` and `clock.settled` have just moved. */
  elapsed: number;
  settling: number;
  /** The timers and the deadlines that have just run out. */
  due: readonly TimerEvent[];
  expired: readonly TimerEvent[];
}

/**
 * What every mode has. Only the components, the tools and the records `clock`, `random`, `frames` and `flow` change.
 * Don't begin a mode's state or its `flow` with a spread: V8 gives every such object a new shape, which slows the systems.
 */
export function createBase({ seed, seats, rulesVersion }: Setup) {
  const world = createWorld();
  return {
    world,
    seats,
    switches: switchesFor(rulesVersion),

    Player: { seat: [], ledger: [], shots: [] } as Player,
    Reports: { cues: [], finding: [] } as Reports,
    /** Tags a player for whom the computer plays at present. */
    Computer: {},
    Cue: { id: [], player: [], raisedAt: [], shownAt: [], window: [], lagged: [] } as Cue,
    /** Run on `clock.now`, for what happens whatever the player does. */
    timers: createTimers(world),
    /** Run on `clock.settled`, for what a press can beat. */
    deadlines: createTimers(world),
    /** The entity whose timer or deadline leads from one phase to the next. */
    phaseTimer: addEntity(world),

    clock: createPressClock(),
    random: createRandom(seed, 'quick-draw'),
    frames: {
      cuesRaised: 0,
      /** When play time was dropped from a frame that took too long. */
      stalls: [] as number[],
      /** When the last pause came, and how many cues had been raised by then. */
      pausedAt: 0,
      cuesAtPause: 0,
    },
    /** How far the game has got. Each mode adds its own fields. */
    flow: { result: undefined as Result | undefined },

    stop: { action: undefined, stepEnd: 0, elapsed: 0, settling: 0, due: [], expired: [] } as CurrentStop,
    /** Of the step in progress, or the last one. */
    events: [] as QuickDrawEvent[],
  };
}

export type Base = ReturnType<typeof createBase>;
export type System<State> = (state: State) => void;
export type Step = (actions: readonly Action[], time: number) => void;

/** Add them in the order of their seats, which is then that of their ids. */
export function addPlayer({ world, Player, Reports, Computer }: Base, seat: number, isComputer: boolean): number {
  const player = addEntity(world);
  for (const component of [Player, Reports, ...(isComputer ? [Computer] : [])]) addComponent(world, player, component);
  Player.seat[player] = seat;
  Player.ledger[player] = createLedger({ lines: ['draws', 'bonus'] });
  Player.shots[player] = [];
  Reports.cues[player] = new Set();
  Reports.finding[player] = undefined;
  return player;
}

/** By seat. */
export const playersOf = ({ world, Player }: Base) => entitiesWith(world, Player);

export const isComputer = ({ world, Computer }: Base, player: number) => hasComponent(world, player, Computer);

/** The action in hand, if it is a control going down. */
export function pressOf({ stop: { action } }: Base): Action | undefined {
  return action && action.type >= 0 && action.value > 0 ? action : undefined;
}

export function tallyOf({ Player }: Base, player: number): Tally {
  return { score: Player.ledger[player].total, shots: [...Player.shots[player]] };
}
