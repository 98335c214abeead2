import { createCooldowns, createLedger, createRandom, createTimers, entitiesWith } from '@sundown/core';
import { addComponent, addEntity, createWorld, hasComponent } from 'bitecs';
import { createPressClock } from '../../common/late-presses.ts';
import { levelIn } from '../../common/seating.ts';
import type { Setup } from '../../contract.ts';
import type { Fault } from './audit.ts';
import { shuffleDeck, type Face } from './deck.ts';
import { createMemory, type Memory } from './memory.ts';
import type { PairsOptions } from './options.ts';
import type { PairsResult, SeatResult } from './result.ts';
import { MEMORY_SHARE, MODES, SIZES } from './tuning.ts';
import { switchesFor } from './versions.ts';

function createComponents() {
  return {
    Card: { place: [] as number[], face: [] as Face[] },
    /** Turned in the move under way. */
    Picked: {},
    /** One of a missed pair that is still up. */
    Missed: {},
    /** Shown by a peek. It still counts as face down, and can be picked. */
    Glimpsed: {},
    /** Its face has been shown at some time. */
    Seen: {},
    /** `seat` is the index of whoever found it, and `order` counts the pairs found before it. */
    Matched: { seat: [] as number[], order: [] as number[] },
    /** A person's seat has a memory too, for the computer that may take it over. */
    Seat: { index: [] as number[], memory: [] as Memory[] },
    Tally: { pairs: [], misses: [], avoidable: [], peeks: [], bestStreak: [] } as Record<keyof SeatResult, number[]>,
    /** A seat that a computer plays at present. */
    Computer: {},
  };
}

function createState({ options, seed }: Setup<PairsOptions>, firstSeat: number) {
  return {
    random: createRandom(seed, 'play'),
    ledger: createLedger({ lines: MODES[options.mode].lines }),
    ...createPressClock(),
    /** The entity of the seat whose turn it is. */
    toMove: firstSeat,
    /** The play time from which its presses count. It lies ahead during the wait between two people. */
    turnSince: 0,
    moves: 0,
    found: 0,
    firstFlipAt: undefined as number | undefined,
    lastMatchAt: undefined as number | undefined,
    /** Kept until the next pick, even once it has turned back, to judge a press that arrives late. */
    lastMiss: undefined as { cards: number[]; at: number } | undefined,
    /** In how many columns the player has learnt the cards. */
    columns: undefined as number | undefined,
    fault: undefined as Fault | undefined,
    result: undefined as PairsResult | undefined,
  };
}

export type Table = ReturnType<typeof createTable>;

/** A game's world, with the figures and switches that hold for it. Cards and seats get their ids in order. */
export function createTable(setup: Setup<PairsOptions>) {
  const { options, seed, rulesVersion } = setup;
  const world = createWorld();
  const components = createComponents();
  const { Card, Seat, Tally, Computer } = components;
  const size = SIZES[options.size];

  shuffleDeck(size.pairs, createRandom(seed, 'deal')).forEach((face, place) => {
    const card = addEntity(world);
    addComponent(world, card, Card);
    Card.place[card] = place;
    Card.face[card] = face;
  });

  const seats = setup.seats.map((taken, index) => {
    const seat = addEntity(world);
    addComponent(world, seat, Seat);
    Seat.index[seat] = index;
    Seat.memory[seat] = createMemory(2 * size.pairs, MEMORY_SHARE[levelIn(taken)]);
    addComponent(world, seat, Tally);
    for (const count of Object.values(Tally)) count[seat] = 0;
    if (taken.computer) addComponent(world, seat, Computer);
    return seat;
  });
  const firstSeat = options.opener === 'drawn' ? createRandom(seed, 'opener').pick(seats) : seats[0];

  return {
    world,
    components,
    ...components,
    ...size,
    ...MODES[options.mode],
    ...switchesFor(rulesVersion),
    /** On cards, until they turn back. */
    showing: createTimers(world),
    /** On the computer that is to move, until it picks. */
    thinking: createTimers(world),
    /** On the seat that can peek, from the first flip on. */
    peeks: createCooldowns(world),
    state: createState(setup, firstSeat),
  };
}

/** The cards' entities, by place. */
export const cardsOn = ({ world, Card }: Table) => entitiesWith(world, Card);
/** The seats' entities, by index. */
export const seatsAt = ({ world, Seat }: Table) => entitiesWith(world, Seat);
export const pickedCard = ({ world, Picked }: Table) => entitiesWith(world, Picked).at(0);

/** The index of the seat to move. */
export const turnOf = ({ Seat, state }: Table) => Seat.index[state.toMove];
/** The index of the seat whose turn comes before it. */
export const previousSeat = (table: Table) => table.Seat.index[seatsAt(table).at(turnOf(table) - 1)!];
export const isComputer = ({ world, Computer }: Table, seat: number) => hasComponent(world, seat, Computer);
export const isComputersTurn = (table: Table) => isComputer(table, table.state.toMove);

/** Whether a person's press at play time `at` counts. */
export const isPersonsTurn = (table: Table, at: number) => !isComputersTurn(table) && at >= table.state.turnSince;

/** Whether a card was face down at play time `at`, which may lie a little in the past. */
export function isFaceDown({ world, Picked, Matched, state, missShows }: Table, card: number, at: number): boolean {
  if (state.lastMiss?.cards.includes(card)) return at >= state.lastMiss.at + missShows;
  return !hasComponent(world, card, Picked) && !hasComponent(world, card, Matched);
}

export function canBePicked(table: Table, card: number, at: number): boolean {
  const { lastMiss } = table.state;
  if (table.picksMissedCards && lastMiss?.cards.includes(card)) return at >= lastMiss.at + table.missLocks;
  return isFaceDown(table, card, at);
}
