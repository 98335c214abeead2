import { LIMITS } from '../limits.ts';

/** What chat and mail put into a long line: breaks, spaces, unseen marks and quote marks. */
const WRAPPING = /=\s|<w?br ?\/?>|[\s>\p{Cf}]/giu;
/** Proofpoint's second format writes `%` as `-`, and `/` as `_`. */
const PROOFPOINT_LINK = /-23_(?:run|track)_[\w-]*/g;
/** Percent-encoding, and quoted-printable. */
const ESCAPED_BYTES = /(?:[%=][\dA-F]{2}){1,99}/gi;
const NUMBERED_ENTITY = /&#(x[\dA-F]+|\d+);/gi;
const NAMED_ENTITY = /&(\w+);/g;
/** JSON's escapes, and Markdown's. */
const BACKSLASHED = /\\(?:u([\dA-F]{4})|[nrt]|([\W_]))/gi;

/** Proofpoint's third format writes `#` as `*`. */
const LINK = /[#*]\/run\/([\w-]*)/g;
const TRACK_LINK = /[#*]\/track\/([\w-]*)/g;

const ENTITIES = new Map(
  Object.entries({ amp: '&', num: '#', sol: '/', lowbar: '_', hyphen: '-', gt: '', nbsp: '', shy: '' }),
);
/** The characters that state a track's length and checksum, and so tell it from any other. */
const TRACK_START = 12;
/** A scanner's address inside another's, inside a mail's HTML, inside its encoding. */
const MOST_LAYERS = 5;

const decoder = new TextDecoder();
const decodeBytes = (escapes: string) =>
  decoder.decode(Uint8Array.from(escapes.slice(1).split(/[%=]/), (pair) => parseInt(pair, 16)));

const undoLayer = (text: string) =>
  text
    .replace(WRAPPING, '')
    .replace(PROOFPOINT_LINK, (link) => link.replaceAll('_', '/').replaceAll('-', '%'))
    .replace(ESCAPED_BYTES, decodeBytes)
    .replace(NUMBERED_ENTITY, (_, code: string) => String.fromCharCode(Number(`0${code}`)))
    .replace(NAMED_ENTITY, (entity, name: string) => ENTITIES.get(name) ?? entity)
    .replace(BACKSLASHED, (_, code?: string, sign = ' ') => (code ? String.fromCharCode(parseInt(code, 16)) : sign))
    // Typesetting makes a dash of two hyphens.
    .replace(/[–—]/g, '--')
    .replace(/[‐‑]/g, '-');

/** Undoes what mail and chat do to the links in a text. It may garble the other words. A link's checksum shows whether the link survived. */
function undoRewriting(message: string): string {
  let text = message;
  for (let layer = 0, last = ''; layer < MOST_LAYERS && text !== last; layer++) text = undoLayer((last = text));
  return text;
}

/** For each link to a run in a text, the characters that follow its `#/run/`. */
export function* packedRunsIn(message: string): Generator<string, void> {
  for (const [, packed] of undoRewriting(message.slice(0, LIMITS.searched)).matchAll(LINK)) yield packed;
}

/** What follows the `#/track/` of a text's first link to a track. A shortened copy that labels the link is passed over. */
export function linkedTrack(message: string): string | undefined {
  const texts = Array.from(undoRewriting(message.slice(0, LIMITS.searched)).matchAll(TRACK_LINK), ([, text]) => text);
  const start = texts[0]?.slice(0, TRACK_START);
  return texts.reduce((best, text) => (text.length > best.length && text.startsWith(start) ? text : best), texts[0]);
}

export const holdsLink = (message: string) => !packedRunsIn(message).next().done;
