// A computer robber. It knows only what the screen shows: what the guard is doing, and since when.
import type { Random } from '@sundown/core';
import { PRESS } from '../../common/party/party.ts';
import { FULL_PRESS } from '../../contract.ts';
import type { Guard } from './guard.ts';
import type { Skill } from './tuning.ts';

export const createMind = (random: Random) => ({ random, noticed: 0, wantsToHold: false, actsAt: 0 });

type Mind = ReturnType<typeof createMind>;

function notice(mind: Mind, { phase, since }: Guard, { reaction, nerve }: Skill) {
  mind.noticed = since;
  const wantsToHold = phase === 'doze' || (phase === 'stir' && mind.random.chance(nerve));
  if (wantsToHold === mind.wantsToHold) return;
  mind.wantsToHold = wantsToHold;
  mind.actsAt = since + mind.random.int(...reaction);
}

export function decide(mind: Mind, skill: Skill, seen: { guard: Guard; now: number; isDown: boolean }) {
  if (mind.noticed !== seen.guard.since) notice(mind, seen.guard, skill);
  if (seen.now < mind.actsAt || mind.wantsToHold === seen.isDown) return [];
  return [{ type: PRESS, value: mind.wantsToHold ? FULL_PRESS : 0 }];
}
