import type { Rules } from '../../contract.ts';
import { autopilot } from './autopilot.ts';
import { Act } from './controls.ts';
import type { RallyOptions } from './options.ts';
import { startRally, type Rally } from './rally.ts';
import { describeProgress, isDecided, restartCost } from './status.ts';

export const rules: Rules<RallyOptions, Rally> = {
  start: startRally,
  autopilot,
  describeProgress,
  isDecided,
  restartCost,
  giveUp: () => [{ player: 0, type: Act.giveUp, value: 1 }],
  audit: ({ fault }) => fault,
};
