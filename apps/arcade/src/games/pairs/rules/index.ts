import type { Rules } from '../../contract.ts';
import { untranslated, untranslatedIf } from '../../common/untranslated.ts';
import { autopilot } from './autopilot.ts';
import type { PairsOptions } from './options.ts';
import { startPairs, type PairsSimulation } from './simulation.ts';
import { isComputer } from './table.ts';

export const rules: Rules<PairsOptions, PairsSimulation> = {
  start: ({ options, seed, rulesVersion }) => startPairs(options, seed, rulesVersion),
  autopilot,
  progress: ({ table }) => untranslated(`${table.found} of ${table.pairs} pairs`),
  isDecided: ({ table }) => table.seats.every((seat) => isComputer(table, seat)),
  audit: ({ table }) => untranslatedIf(table.fault),
};
