import type { PartyOptions } from '../common/party/party.ts';
import { isElsewhere, type Live } from '../live.ts';
import type { HotDynamite } from './rules/index.ts';

export const live: Live<PartyOptions, HotDynamite> = {
  // A catch or a throw that is still on its way would undo either.
  needsConfirming: ({ type, seat }, setup) => type === 'blast' || (type === 'fumble' && isElsewhere(setup, seat)),
};
