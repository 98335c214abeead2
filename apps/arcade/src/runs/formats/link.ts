import { Refusal } from '../../games/refusal.ts';
import { LIMITS, refusePast } from '../limits.ts';
import { HEAD_CHARACTERS, packRun, statedLength, unpackRun, checkedBody } from './packing.ts';
import { packedRunsIn } from './rewriting.ts';
import type { PlayerRun } from '../run.ts';

const MARK = '#/run/';

/** Unpacks a run when called, or throws its refusal. A link that nobody opens is never unpacked. */
export type FoundRun = () => PlayerRun;

/** Undefined if the run is too long for a link. */
export function writeLink(run: PlayerRun, site: string): string | undefined {
  const link = `${site}${MARK}${packRun(run)}`;
  return link.length <= LIMITS.link ? link : undefined;
}

/** `text` is all that follows a mark. It may include the next words, since line breaks and spaces were removed. */
function inspect(text: string) {
  const length = statedLength(text) ?? text.length;
  const packed = text.slice(0, length);
  try {
    refusePast(LIMITS.link, MARK.length + length, 'limit.link');
    checkedBody(packed);
    return { packed };
  } catch (error) {
    if (error instanceof Refusal) return { packed, refusal: error };
    throw error;
  }
}

function open({ packed, refusal }: ReturnType<typeof inspect>, message: string): PlayerRun {
  // The next words may have made up the length of a link that was cut.
  if (refusal?.code === 'link.changed' && !message.includes(packed)) throw new Refusal('link.cutShortOrChanged');
  if (refusal) throw refusal;
  return unpackRun(packed);
}

/** The runs that a text links to, each once, the intact ones first. Nothing is ever fetched: the run is in the link. */
export function findLinks(message: string): FoundRun[] {
  const links: ReturnType<typeof inspect>[] = [];
  for (const text of packedRunsIn(message)) refusePast(LIMITS.links, links.push(inspect(text)), 'limit.links');
  if (links.length === 0 && message.length > LIMITS.searched)
    throw new Refusal('link.noneAtStart', { limit: LIMITS.searched });
  const headOf = ({ packed }: { packed: string }) => packed.slice(0, HEAD_CHARACTERS);
  // Drop repeats: a link's label holds its start, and a quoted reply holds all of it.
  return links
    .sort((a, b) => Number(!b.refusal) - Number(!a.refusal) || headOf(b).length - headOf(a).length)
    .filter((link, index) => links.findIndex(({ packed }) => packed.startsWith(headOf(link))) === index)
    .map((link) => () => open(link, message));
}

/** As `findLinks`, but refuses a message that holds none. */
export function runsInMessage(message: string): FoundRun[] {
  const found = findLinks(message);
  if (found.length === 0) throw new Refusal('link.none', { mark: MARK });
  return found;
}

/** The first of `runsInMessage`. */
export const readLink = (message: string): PlayerRun => runsInMessage(message)[0]();
