import { untranslated, untranslatedIf } from '../../common/untranslated.ts';
import type { Setup } from '../../contract.ts';
import { startBounty } from './bounty/start.ts';
import { startClassic } from './classic.ts';
import { startDuel } from './duel/start.ts';
import { createGunhand, type Skill } from './gunhand.ts';
import { firstRivalOf, posterOf, type QuickDraw, type QuickDrawOptions } from './modes.ts';
import { describeProgress, restartCost } from './progress.ts';
import { switchesFor } from './versions.ts';

/** Quick enough to put on a show, and slow enough to lose in the end. */
const DEMO_SKILL: Skill = { reaction: 290, variation: 0.2, slips: 0.01 };

function start({ options, seed, rulesVersion }: Setup<QuickDrawOptions>): QuickDraw {
  const switches = switchesFor(rulesVersion);
  if (options.mode === 'bounty') return startBounty(seed, switches, posterOf(options));
  if (options.mode === 'duel') return startDuel(seed, switches, Number(options.players), firstRivalOf(options));
  return startClassic(seed, switches);
}

export const rules = {
  start,
  autopilot: (simulation: QuickDraw, seed: number) => createGunhand(simulation, seed, DEMO_SKILL),
  progress: ({ state }: QuickDraw) => untranslated(describeProgress(state)),
  restartCost: ({ state }: QuickDraw) => untranslatedIf(restartCost(state)),
  audit: ({ state }: QuickDraw) => untranslatedIf(state.audit.finding),
};
