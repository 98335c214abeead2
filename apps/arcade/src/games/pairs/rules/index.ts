import type { Rules } from '../../contract.ts';
import { autopilot } from './autopilot.ts';
import type { PairsOptions } from './options.ts';
import { startPairs, type PairsSimulation } from './simulation.ts';
import { isComputer } from './table.ts';

export const rules: Rules<PairsOptions, PairsSimulation> = {
  start: startPairs,
  autopilot,
  describeProgress: ({ table }) => `${table.found} of ${table.pairs} pairs`,
  isDecided: ({ table }) => table.seats.every((seat) => isComputer(table, seat)),
  audit: ({ table }) => table.fault,
};
