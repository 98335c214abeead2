import { TRACK_GAME } from '../../games/index.ts';
import { loadTrackCodes, writeTrackLink } from '../../runs/formats/track.ts';
import { download } from '../browser/files.ts';
import { shareText, site } from '../widgets/share.tsx';
import { titleOf } from './views.ts';
import { t } from './words.ts';

/** The page must have a `ShareDialog`. */
export const shareTrack = (code: string) =>
  shareText(t('share', { name: titleOf(code), game: TRACK_GAME.title(), link: writeTrackLink(code, site()) }));

export async function saveTrackFile(code: string) {
  const words = titleOf(code).match(/[\p{L}\p{N}]+/gu) ?? [];
  download(`${['sundown-track', ...words].join('-')}.json`, (await loadTrackCodes()).writeFile(code));
}
