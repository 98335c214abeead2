import type { Rules, Setup } from '../../contract.ts';
import { createAutopilot } from './bot/autopilot.ts';
import type { Skill } from './bot/bot.ts';
import { findingOf } from './cues/audit.ts';
import { firstRivalOf, isDuel, posterOf, type QuickDraw, type QuickDrawOptions } from './modes.ts';
import { night } from './night.ts';
import { progressOf, restartCost } from './progress.ts';
import { startBounty } from './start-bounty.ts';
import { startClassic } from './start-classic.ts';
import { startDuel } from './start-duel.ts';

/** Quick enough to put on a show, and slow enough to lose in the end. */
const DEMO_SKILL: Skill = { reaction: 290, variation: 0.2, slips: 0.01 };

function start(setup: Setup<QuickDrawOptions>): QuickDraw {
  const { options } = setup;
  if (options.mode === 'bounty') return startBounty(setup, posterOf(options));
  return isDuel(options) ? startDuel(setup, firstRivalOf(options), options.mode === 'tricks') : startClassic(setup);
}

export const rules: Rules<QuickDrawOptions, QuickDraw> = {
  start,
  autopilot: (simulation, seed) => createAutopilot(simulation, seed, DEMO_SKILL),
  progress: ({ state }) => progressOf(state),
  restartCost: ({ state }) => restartCost(state),
  audit: ({ state }, seat) => findingOf(state, seat),
  night,
};
