import { clamp, type Action, type Simulation } from '@sundown/core';
import { LATE_PRESS } from '../../contract.ts';
import type { PairsEvent } from './events.ts';
import type { Moment } from './moment.ts';
import type { PairsOptions } from './options.ts';
import type { PairsResult } from './result.ts';
import { auditAction } from './systems/audit-action.ts';
import { chargeMiss } from './systems/charge-miss.ts';
import { fillPeekRing } from './systems/fill-peek-ring.ts';
import { flipCard } from './systems/flip-card.ts';
import { keepMatch } from './systems/keep-match.ts';
import { noteColumns } from './systems/note-columns.ts';
import { pacePeekRing } from './systems/pace-peek-ring.ts';
import { passTurn } from './systems/pass-turn.ts';
import { playComputers } from './systems/play-computers.ts';
import { promptComputers } from './systems/prompt-computers.ts';
import { readAction } from './systems/read-action.ts';
import { settleUp } from './systems/settle-up.ts';
import { takePeek } from './systems/take-peek.ts';
import { turnCardsBack } from './systems/turn-cards-back.ts';
import { layTable, type Table } from './table.ts';
import { RULES_VERSION } from './versions.ts';

const SYSTEMS = [
  auditAction,
  noteColumns,
  readAction,
  playComputers,
  turnCardsBack,
  fillPeekRing,
  takePeek,
  flipCard,
  keepMatch,
  chargeMiss,
  passTurn,
  pacePeekRing,
  promptComputers,
  settleUp,
];

export interface PairsSimulation extends Simulation<PairsEvent, PairsResult> {
  readonly table: Table;
}

export function startPairs(options: PairsOptions, seed: number, rulesVersion = RULES_VERSION): PairsSimulation {
  const table = layTable(options, seed, rulesVersion);

  function run(at: number, action?: Action) {
    if (table.result) return;
    const elapsed = Math.max(at - table.now, 0);
    const settling = Math.max(at - (action ? 0 : LATE_PRESS) - table.settled, 0);
    table.now += elapsed;
    table.settled += settling;
    const moment: Moment = { at, elapsed, settling, action, events: [] };
    for (const system of SYSTEMS) system(table, moment);
    table.events.push(...moment.events);
  }

  return {
    table,
    step(actions, time) {
      table.events = [];
      for (const action of actions) {
        // However a log is stamped, no press counts before an earlier one or after its own step.
        table.lastActionAt = clamp(action.at, table.lastActionAt, time);
        // What fell due before the press happens before it.
        run(table.lastActionAt);
        run(table.lastActionAt, action);
      }
      run(time);
      return table.events;
    },
    result: () => table.result,
  };
}
