import { createCatalogue } from '../../messages/catalogue.ts';
import { BOARD_LIMITS } from '../../protocol/boards/requests.ts';
import { LIMITS } from '../../runs/limits.ts';
import english from './failures.en.json' with { type: 'json' };

const t = createCatalogue(english);

const { members, groupsEach, lateDays, publishedEach } = BOARD_LIMITS;

const values = { members, groupsEach, lateDays, publishedEach, longest: LIMITS.nickname };

/** A whole sentence or two. A stored reason may be a newer release's. */
export const describeFailure = (reason: string) =>
  t.phrase({ id: `failure.${reason}`, values }) || t('failure.unknown');
