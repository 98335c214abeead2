import type { Rules } from '../../contract.ts';
import { untranslated, untranslatedIf } from '../../common/untranslated.ts';
import { autopilot } from './autopilot.ts';
import { Act } from './controls.ts';
import type { RallyOptions } from './options.ts';
import { startRally, type Rally } from './rally.ts';
import { describeProgress, isDecided, restartCost } from './status.ts';

export const rules: Rules<RallyOptions, Rally> = {
  start: ({ options, seed, rulesVersion }) => startRally(options, seed, rulesVersion),
  autopilot,
  progress: (rally) => untranslated(describeProgress(rally)),
  isDecided,
  restartCost: (rally) => untranslatedIf(restartCost(rally)),
  giveUp: () => [{ player: 0, type: Act.giveUp, value: 1 }],
  audit: ({ fault }) => untranslatedIf(fault),
};
