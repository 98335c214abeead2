import type { Rules } from '../../contract.ts';
import { autopilot } from './autopilot.ts';
import { night } from './night.ts';
import { startRally, type Rally } from './simulation.ts';
import { giveUp, isDecided, progress, restartCost } from './status.ts';
import type { RallyOptions } from './world/options.ts';

export const rules: Rules<RallyOptions, Rally> = {
  start: startRally,
  autopilot,
  progress,
  isDecided,
  restartCost,
  giveUp,
  night,
  audit: ({ state }) => state.fault,
};
