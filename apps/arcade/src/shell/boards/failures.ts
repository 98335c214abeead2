import { createCatalogue } from '../../messages/catalogue.ts';
import type { FailureReason } from '../../online/boards/client.ts';
import { BOARD_LIMITS } from '../../protocol/boards/requests.ts';
import { LIMITS } from '../../runs/limits.ts';
import english from './failures.en.json' with { type: 'json' };

const t = createCatalogue(english);

const { members, groupsEach, lateDays } = BOARD_LIMITS;

/** A whole sentence or two. */
export const describeFailure = (reason: FailureReason) =>
  t(`failure.${reason}`, { members, groupsEach, lateDays, longest: LIMITS.nickname });
