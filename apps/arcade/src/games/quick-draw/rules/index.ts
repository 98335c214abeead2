import { startBounty } from './bounty/start.ts';
import { startClassic } from './classic.ts';
import { startDuel } from './duel/start.ts';
import { createGunhand, type Skill } from './gunhand.ts';
import { firstRivalOf, posterOf, type QuickDraw, type QuickDrawOptions } from './modes.ts';

/** Quick enough to put on a show, and slow enough to lose in the end. */
const DEMO_SKILL: Skill = { reaction: 290, variation: 0.2, slips: 0.01 };

function start(options: QuickDrawOptions, seed: number): QuickDraw {
  if (options.mode === 'bounty') return startBounty(seed, posterOf(options));
  if (options.mode === 'duel') return startDuel(seed, Number(options.players), firstRivalOf(options));
  return startClassic(seed);
}

export const rules = {
  start,
  autopilot: (simulation: QuickDraw, seed: number) => createGunhand(simulation, seed, DEMO_SKILL),
};
