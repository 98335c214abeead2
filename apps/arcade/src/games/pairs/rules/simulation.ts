import type { Action } from '@sundown/core';
import { createLatePressLoop, type Stop } from '../../common/late-presses.ts';
import { createSimulation } from '../../common/simulation.ts';
import type { Setup } from '../../contract.ts';
import { faultOf } from './audit.ts';
import type { PairsEvent } from './events.ts';
import type { PairsOptions } from './options.ts';
import type { Substep } from './substep.ts';
import { endGame } from './systems/end-game.ts';
import { fillPeekRing } from './systems/fill-peek-ring.ts';
import { flipCard } from './systems/flip-card.ts';
import { handOverSeat } from './systems/hand-over-seat.ts';
import { noteColumns } from './systems/note-columns.ts';
import { pacePeekRing } from './systems/pace-peek-ring.ts';
import { passTurn } from './systems/pass-turn.ts';
import { pickForComputer } from './systems/pick-for-computer.ts';
import { readAction } from './systems/read-action.ts';
import { scoreMatch } from './systems/score-match.ts';
import { scoreMiss } from './systems/score-miss.ts';
import { startThinking } from './systems/start-thinking.ts';
import { takePeek } from './systems/take-peek.ts';
import { turnCardsBack } from './systems/turn-cards-back.ts';
import { updateMemories } from './systems/update-memories.ts';
import { createTable } from './table.ts';

const SYSTEMS = [
  handOverSeat,
  noteColumns,
  readAction,
  pickForComputer,
  turnCardsBack,
  fillPeekRing,
  takePeek,
  flipCard,
  scoreMatch,
  scoreMiss,
  passTurn,
  pacePeekRing,
  updateMemories,
  startThinking,
  endGame,
];

export type PairsSimulation = ReturnType<typeof startPairs>;

export function startPairs(setup: Setup<PairsOptions>) {
  const { seats } = setup;
  const table = createTable(setup);
  const { world, components, state } = table;
  let events: PairsEvent[] = [];

  function run({ at, action, elapsed, settling }: Stop) {
    if (state.result) return;
    const substep: Substep = { at, action, elapsed, settling, events: [] };
    for (const system of SYSTEMS) system(table, substep);
    events.push(...substep.events);
  }

  const loop = createLatePressLoop(state, { run, inOrder: true });
  const simulation = createSimulation(setup, {
    world,
    components,
    state,
    step(actions, time) {
      events = [];
      loop(actions, time);
      return events;
    },
    result: () => state.result,
  });

  // Version 1 logged presses for player 0 even if a computer sat there, and no action of a computer's seat is admitted.
  const firstPerson = seats.findIndex(({ computer }) => !computer);
  const reseat = (action: Action) => (action.player === 0 ? { ...action, player: firstPerson } : action);

  return {
    ...simulation,
    table,
    seats,
    /** What the latest step returned, for the autopilot to watch. */
    latestEvents: (): readonly PairsEvent[] => events,
    step(actions: readonly Action[], time: number) {
      for (const action of actions) state.fault ??= faultOf(action, seats, 2 * table.pairs);
      return simulation.step(table.checksSeat ? actions : actions.map(reseat), time);
    },
  };
}
