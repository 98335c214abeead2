import type { RoomRules } from '../../room-rules.ts';
import { ActionType } from './actions.ts';
import type { PairsSimulation } from './simulation.ts';
import { turnOf } from './table.ts';

export const roomRules: RoomRules<PairsSimulation> = {
  offers: { mode: ['versus'], size: ['normal', 'easy', 'hard', 'expert'], opener: ['drawn'] },
  allows: ({ type, value }, { table }) => type === ActionType.pick && value >= 0 && value < 2 * table.pairs,
  awaits: ({ table }, seat) => turnOf(table) === seat,
  idleAfter: 15_000,
  held: [],
};
