import type { PartyOptions } from '../common/party/party.ts';
import { isElsewhere, type Live } from '../live.ts';
import type { BottleAlley } from './rules/simulation.ts';

export const live: Live<PartyOptions, BottleAlley> = {
  needsConfirming(event, setup) {
    if (event.type === 'over' || event.type === 'escaped') return true;
    if (event.type === 'smash' && event.kind === 'jug') return true;
    // People hold their fire through a run of bottles, but let go just before a keg or a jam.
    const isAvoided = event.type === 'jam' || (event.type === 'smash' && event.kind === 'keg');
    return isAvoided && isElsewhere(setup, event.seat);
  },
};
