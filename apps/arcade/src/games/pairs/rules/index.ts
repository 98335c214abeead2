import type { Rules } from '../../contract.ts';
import { autopilot } from './autopilot.ts';
import { night } from './night.ts';
import type { PairsOptions } from './options.ts';
import { startPairs, type PairsSimulation } from './simulation.ts';

export const rules: Rules<PairsOptions, PairsSimulation> = {
  start: startPairs,
  autopilot,
  progress: ({ table }) => ({ id: 'progress', values: { found: table.state.found, pairs: table.pairs } }),
  // A seat that was handed over doesn't count: its person may come back.
  isDecided: ({ seats }) => seats.every(({ computer }) => computer),
  audit: ({ table: { state } }) => state.fault && { id: `fault.${state.fault}` },
  night,
};
