import type { PartyOptions } from '../common/party/party.ts';
import { isElsewhere, type Live } from '../live.ts';
import type { BankJob } from './rules/index.ts';

export const live: Live<PartyOptions, BankJob> = {
  // Somebody who has let go in time seems to hold on until the news arrives.
  needsConfirming: (event, setup) => event.type === 'over' || ('seat' in event && isElsewhere(setup, event.seat)),
};
