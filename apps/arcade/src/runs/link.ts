import { Refusal } from '../games/refusal.ts';
import { LIMITS, refusePast } from './limits.ts';
import { packRun, unpackRun } from './packing.ts';
import type { SignedRun } from './run.ts';

const MARK = '#/run/';
/** What chat and mail put into a long line: breaks, spaces, soft hyphens and quote marks, plain or percent-encoded. */
const WRAPPING = /[\s>\u00ad\u200b]|%(?:20|0A|0D|09|3E|C2%A[0D]|E2%80%8B)/gi;

/** As it stands inside the address of a mail scanner or a redirect. */
const ENCODED_MARK = /%23(?:\/|%2F)run(?:\/|%2F)/i;

/** Undefined if the run is too long for a link. */
export function writeLink(run: SignedRun, site: string): string | undefined {
  const link = `${site}${MARK}${packRun(run)}`;
  return link.length <= LIMITS.link ? link : undefined;
}

/** Finds the link in a message and reads its run. Nothing is ever fetched: the run is in the link. */
export function readLink(message: string): SignedRun {
  refusePast(LIMITS.link, message.length / 2, 'The link', 'characters');
  const text = message.replace(WRAPPING, '').replace(ENCODED_MARK, MARK);
  const start = text.indexOf(MARK);
  if (start < 0) throw new Refusal(`That is not a link to a run: it has no “${MARK}”.`);
  refusePast(LIMITS.link, text.length - start, 'The link', 'characters');
  return unpackRun(text.slice(start + MARK.length));
}
