import { Refusal } from '../../games/refusal.ts';
import { grouped } from '../../games/words.ts';
import { LIMITS, refusePast } from '../limits.ts';
import { Altered, HEAD_CHARACTERS, packRun, statedLength, unpackRun, checkedBody } from './packing.ts';
import { undoRewriting } from './rewriting.ts';
import type { PlayerRun } from '../run.ts';

const MARK = '#/run/';
/** Proofpoint's third format writes `#` as `*`. */
const LINK = /[#*]\/run\/([\w-]*)/g;

/** Reads a run, or throws its refusal. So the runs that nobody opens cost nothing. */
export type FoundRun = () => PlayerRun;

/** Undefined if the run is too long for a link. */
export function writeLink(run: PlayerRun, site: string): string | undefined {
  const link = `${site}${MARK}${packRun(run)}`;
  return link.length <= LIMITS.link ? link : undefined;
}

/** `text` is all that follows a mark. It may run on into the next words, as a line break proves nothing. */
function inspect(text: string) {
  const length = statedLength(text) ?? text.length;
  const packed = text.slice(0, length);
  try {
    refusePast(LIMITS.link, MARK.length + length, 'The link', 'characters');
    checkedBody(packed);
    return { packed };
  } catch (error) {
    if (error instanceof Refusal) return { packed, refusal: error };
    throw error;
  }
}

function open({ packed, refusal }: ReturnType<typeof inspect>, message: string): PlayerRun {
  // The next words may have made up the length of a link that was cut.
  if (refusal instanceof Altered && !message.includes(packed))
    throw new Refusal('The link is incomplete or damaged: it was cut short, or some of its characters were changed.');
  if (refusal) throw refusal;
  return unpackRun(packed);
}

/** The runs that a text links to, each once, the intact ones first. Nothing is ever fetched: the run is in the link. */
export function findLinks(message: string): FoundRun[] {
  const links: ReturnType<typeof inspect>[] = [];
  for (const [, text] of undoRewriting(message.slice(0, LIMITS.searched)).matchAll(LINK))
    refusePast(LIMITS.links, links.push(inspect(text)), 'The text', 'links');
  if (links.length === 0 && message.length > LIMITS.searched)
    throw new Refusal(`The text has no link to a run in its first ${grouped(LIMITS.searched)} characters.`);
  const headOf = ({ packed }: { packed: string }) => packed.slice(0, HEAD_CHARACTERS);
  // A label repeats the start of its link, and a reply the whole.
  return links
    .sort((a, b) => Number(!b.refusal) - Number(!a.refusal) || headOf(b).length - headOf(a).length)
    .filter((link, index) => links.findIndex(({ packed }) => packed.startsWith(headOf(link))) === index)
    .map((link) => () => open(link, message));
}

/** As `findLinks`, but refuses a message that holds none. */
export function runsInMessage(message: string): FoundRun[] {
  const found = findLinks(message);
  if (found.length === 0) throw new Refusal(`That is not a link to a run: it has no “${MARK}”.`);
  return found;
}

/** The first of `runsInMessage`. */
export const readLink = (message: string): PlayerRun => runsInMessage(message)[0]();
