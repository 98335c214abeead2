import type { Refusal } from '../../games/refusal.ts';
import { createCatalogue } from '../../messages/catalogue.ts';
import english from './warnings.en.json' with { type: 'json' };

const t = createCatalogue(english);

/** Something that is wrong with the player's saves. The `cause` says why the stored profile could not be read. */
export type StorageWarning = { id: 'blocked' | 'full' } | { id: 'setAside' | 'leftAlone'; cause: Refusal };

export const describeWarning = (warning: StorageWarning) =>
  t(warning.id, { cause: 'cause' in warning ? warning.cause.message : '' });
