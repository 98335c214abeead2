import type { RallyEvent } from '../world/events.ts';
import { DRIFT } from '../world/tuning.ts';
import type { Tally } from './result.ts';

export function createTally(): Tally {
  return {
    drifts: 0,
    topDrifts: 0,
    tricks: 0,
    startBoosts: 0,
    lassoHits: 0,
    knockouts: 0,
    catches: 0,
    blocks: 0,
    spins: 0,
    wallHits: 0,
    rescues: 0,
  };
}

const COUNTED: Partial<Record<RallyEvent['type'], keyof Tally>> = {
  trick: 'tricks',
  'lasso-hit': 'lassoHits',
  'stick-caught': 'catches',
  blocked: 'blocks',
  spin: 'spins',
  wall: 'wallHits',
  rescue: 'rescues',
};

/** Adds an event to one kart's tally, if it concerns that kart. */
export function addToTally(tally: Tally, kart: number, event: RallyEvent) {
  if (event.type === 'spin' && event.by === kart && event.kart !== kart) tally.knockouts++;
  if (!('kart' in event) || event.kart !== kart) return;
  const counted = COUNTED[event.type];
  if (counted) tally[counted]++;
  if (event.type !== 'boost') return;
  if (event.source === 'start') tally.startBoosts++;
  if (event.source === 'drift') tally.drifts++;
  if (event.tier === DRIFT.tiers.length) tally.topDrifts++;
}
