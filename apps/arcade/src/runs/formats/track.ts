// Finding a player's track in a message or a file. The game reads the track itself.
import { TRACK_GAME } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { decodeText, isTrackJson, parseJson } from './json.ts';
import { holdsLink, linkedTrack } from './rewriting.ts';

/** The fullest track has under 1,000 values. Well past that, the list that is too long can still be named. */
const LARGEST_FILE = { values: 200_000 };

export const loadTrackCodes = () => TRACK_GAME.customTracks!.load();

export const writeTrackLink = (code: string, site: string) => `${site}#/track/${code}`;

/** A code that was pasted without the rest of its link. */
const bareCode = (message: string) => /^\s*[1-9][\da-f]{11}/.test(message) && linkedTrack(`#/track/${message}`);

/** The code of the first track that a message links to. Undefined if it links to none, or to a run. */
export async function trackInMessage(message: string): Promise<string | undefined> {
  const text = holdsLink(message) ? undefined : bareCode(message) || linkedTrack(message);
  if (text === undefined) return undefined;
  try {
    return (await loadTrackCodes()).intactCode(text);
  } catch (error) {
    // The next words may have made up the length of a link that was cut.
    const isInDoubt = error instanceof Refusal && error.code === 'link.changed' && !message.includes(text);
    throw isInDoubt ? new Refusal('link.cutShortOrChanged') : error;
  }
}

/** The code of a track file, or else as `trackInMessage`. Its road may have faults, as a draft's may. */
export async function trackInFile(bytes: Uint8Array): Promise<string | undefined> {
  const text = decodeText(bytes);
  if (!isTrackJson(text)) return trackInMessage(text);
  return (await loadTrackCodes()).codeInFile(parseJson(text, 'file', LARGEST_FILE));
}
