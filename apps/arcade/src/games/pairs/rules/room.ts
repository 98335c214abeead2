import { createRandom } from '@sundown/core';
import { FULL_PRESS, STEP } from '../../contract.ts';
import type { RefereeRules } from '../../referee-rules.ts';
import type { RoomRules } from '../../room-rules.ts';
import { ActionType } from './actions.ts';
import { FACES } from './deck.ts';
import { peekFill, stateOf } from './readouts.ts';
import type { PairsSimulation } from './simulation.ts';
import { canBePicked, cardsOn, isComputersTurn, previousSeat, seatsAt, turnOf } from './table.ts';

const BLANK_STREAM = createRandom(0).save();

const referee: RefereeRules<PairsSimulation> = {
  hide({ table }) {
    // Also those that were seen: remembering them is the game.
    for (const card of cardsOn(table)) if (stateOf(table, card) === 'down') table.Card.face[card] = FACES[0];
    for (const seat of seatsAt(table)) {
      table.Seat.memory[seat].known.clear();
      table.thinking.remove(seat);
    }
    table.state.random.restore(BLANK_STREAM);
  },
  takes({ player, type, value }, { table }) {
    if (player !== turnOf(table) || isComputersTurn(table)) return false;
    // The rules judge by the press's own time, which lies within the step.
    const stepEnd = table.state.now + STEP;
    if (type === ActionType.pick) return canBePicked(table, cardsOn(table)[value], stepEnd);
    return peekFill(table) > 0;
  },
  isOnTheClock: ({ table }) => table.lines.includes('time') && !isComputersTurn(table),
  isNews: ({ type }) => type === 'flipped' || type === 'glimpsed',
  // The wait between two people drops a stray third card. One from another screen is no stray.
  notBefore: ({ table }, seats) =>
    seats.includes(turnOf(table)) && !seats.includes(previousSeat(table)) ? table.state.turnSince : 0,
};

export const roomRules: RoomRules<PairsSimulation> = {
  offers: { mode: ['versus'], size: ['normal', 'easy', 'hard', 'expert'], opener: ['drawn'] },
  // Each screen arranges the cards for itself, so none may tell the others how.
  allows: ({ type, value }, { table }) =>
    type === ActionType.pick ? value >= 0 && value < 2 * table.pairs : type === ActionType.peek && value === FULL_PRESS,
  awaits: ({ table }, seat) => turnOf(table) === seat,
  idleAfter: 15_000,
  held: [],
  referee,
};
