import { formatMeasure } from '../../games/words.ts';
import { boardOfTrack } from '../../protocol/boards/shared-boards.ts';
import type { SharedTrack } from '../../protocol/boards/tracks.ts';
import { writeTrackLink } from '../../runs/formats/track.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Name } from '../boards/labels.tsx';
import { linkToBoard } from '../boards/links.ts';
import { linkToCopy } from './editing.ts';
import { titleOf, Track } from './views.ts';
import { t } from './words.ts';

interface GalleryCardProps {
  track: SharedTrack;
  isOwn: boolean;
  /** To report it, or to unpublish one's own. */
  onFlag(this: void): void;
}

export function GalleryCard({ track: { key, code, players, best, published }, isOwn, onFlag }: GalleryCardProps) {
  const board = boardOfTrack(key);
  if (!board || !published) return null;
  // Each card has the same buttons, so the name tells them apart.
  const described = { 'aria-describedby': key };
  return (
    <li class="gallery-card">
      <Track.Map code={code} />
      <h2 id={key}>
        <Name name={titleOf(code)} />
      </h2>
      <p>{t.rich('gallery.maker', { name: <Name name={published.maker.name} /> })}</p>
      <p class="aside">
        <Track.Facts code={code} />
      </p>
      <a class="track-standing" href={linkToBoard(board.id)} {...described}>
        <Glyph name="podium" />
        <span>{t('gallery.players', { players })}</span>
        {best && <b>{formatMeasure(board.measure, best.score)}</b>}
      </a>
      <a class="button primary" href={`${writeTrackLink(code, '')}?mode=trial`} {...described}>
        {t('gallery.race')}
      </a>
      <div class="track-actions">
        <a class="quiet" href={linkToCopy(code)} {...described}>
          {t('gallery.edit')}
        </a>
        <button class="quiet" aria-haspopup="dialog" onClick={onFlag} {...described}>
          {t(isOwn ? 'unpublish' : 'report.open')}
        </button>
      </div>
    </li>
  );
}
