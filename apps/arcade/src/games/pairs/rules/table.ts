import { createCooldowns, createLedger, createRandom, createTimers } from '@sundown/core';
import { addComponent, addEntity, createWorld, hasComponent } from 'bitecs';
import { shuffleDeck, type Face } from './deck.ts';
import type { PairsEvent } from './events.ts';
import { createMemory, type Memory } from './memory.ts';
import { MEMORY, MODES, SIZES } from './numbers.ts';
import { sittersOf, type PairsOptions } from './options.ts';
import type { PairsResult, SeatResult } from './result.ts';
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
    /** `seat` is the turn of whoever found it, and `order` counts the pairs found before it. */
    Matched: { seat: [] as number[], order: [] as number[] },
    Seat: { pairs: [], misses: [], avoidable: [], peeks: [], bestStreak: [] } as Record<keyof SeatResult, number[]>,
    Computer: { memory: [] as Memory[] },
  };
}

export type Table = ReturnType<typeof layTable>;

/** The whole state of a game. Cards and seats are listed in order, so that nothing depends on that of a query. */
export function layTable(options: PairsOptions, seed: number, rulesVersion: number) {
  const world = createWorld();
  const components = createComponents();
  const { Card, Seat, Computer } = components;
  const size = SIZES[options.size];
  const mode = MODES[options.mode];

  const cards = shuffleDeck(size.pairs, createRandom(seed, 'deal')).map((face, place) => {
    const card = addEntity(world);
    addComponent(world, card, Card);
    Card.place[card] = place;
    Card.face[card] = face;
    return card;
  });

  const seats = sittersOf(options).map((sitter) => {
    const seat = addEntity(world);
    addComponent(world, seat, Seat);
    for (const count of Object.values(Seat)) count[seat] = 0;
    if (sitter === 'person') return seat;
    addComponent(world, seat, Computer);
    Computer.memory[seat] = createMemory(cards.length, MEMORY[sitter]);
    return seat;
  });

  return {
    world,
    ...components,
    ...size,
    ...mode,
    ...switchesFor(rulesVersion),
    cards,
    seats,
    random: createRandom(seed, 'play'),
    ledger: createLedger({ lines: mode.lines }),
    /** On cards, until they turn back. */
    showing: createTimers(world),
    /** On computer seats, until they pick. */
    thinking: createTimers(world),
    /** On the seat that can peek, from the first flip on. */
    peeks: createCooldowns(world),

    /** The play time that the timers have reached. */
    now: 0,
    /** The play time up to which no more presses are awaited. The peek's ring is kept at it. */
    settled: 0,
    lastActionAt: 0,
    /** The index in `seats` of whoever is to move, and since when. That lies ahead while one person hands over to the next. */
    turn: 0,
    turnSince: 0,
    moves: 0,
    found: 0,
    firstFlipAt: undefined as number | undefined,
    lastMatchAt: undefined as number | undefined,
    /** Kept until the next pick, even once it has turned back, to judge a press that arrives late. */
    lastMiss: undefined as { cards: number[]; at: number } | undefined,
    /** In how many columns the player has learnt the cards. */
    columns: undefined as number | undefined,
    /** What happened in the latest step. */
    events: [] as PairsEvent[],
    /** What in the log no page could have sent. */
    fault: undefined as string | undefined,
    result: undefined as PairsResult | undefined,
  };
}

export function cardsWith(table: Table, component: object): number[] {
  return table.cards.filter((card) => hasComponent(table.world, card, component));
}

export const seatToMove = (table: Table) => table.seats[table.turn];
export const isComputer = (table: Table, seat: number) => hasComponent(table.world, seat, table.Computer);
export const isComputersTurn = (table: Table) => isComputer(table, seatToMove(table));

/** Whether a card was face down at play time `at`, which may lie a little in the past. */
export function isFaceDown({ world, Picked, Matched, lastMiss, missShows }: Table, card: number, at: number): boolean {
  if (lastMiss?.cards.includes(card)) return at >= lastMiss.at + missShows;
  return !hasComponent(world, card, Picked) && !hasComponent(world, card, Matched);
}

/** Whether a person's press at play time `at` counts. */
export const isPersonsTurn = (table: Table, at: number) => !isComputersTurn(table) && at >= table.turnSince;

export function canBePicked(table: Table, card: number, at: number): boolean {
  const { lastMiss, missLocks, picksMissedCards } = table;
  if (picksMissedCards && lastMiss?.cards.includes(card)) return at >= lastMiss.at + missLocks;
  return isFaceDown(table, card, at);
}
