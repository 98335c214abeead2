import './gallery.css';
import './tracks.css';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { TRACK_GAME } from '../../games/index.ts';
import { t as screens } from '../../messages/game-screens.ts';
import { GALLERY, GALLERY_ORDERS, type GalleryOrder, type SharedTrack } from '../../protocol/boards/tracks.ts';
import { Choices } from '../../ui/choices.tsx';
import { ask } from '../boards/ask.ts';
import { Blank, Unanswered } from '../boards/blank.tsx';
import { membership } from '../boards/membership.ts';
import { useAnswer } from '../boards/use-answer.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { GalleryCard } from './gallery-card.tsx';
import { ReportTrack, Unpublish } from './gallery-dialogs.tsx';
import { t } from './words.ts';

/** What was being looked at, for the way back from a race. */
const selection = signal<{ order: GalleryOrder; skip: number }>({ order: 'newest', skip: 0 });

function Pager({ hasMore }: { hasMore: boolean }) {
  const { order, skip } = selection.value;
  // Not `disabled`, which would leave a pad with no focus.
  const turn = (label: string, by: number, isOpen: boolean) => (
    <button
      class="button"
      aria-disabled={!isOpen}
      onClick={() => isOpen && (selection.value = { order, skip: skip + by })}
    >
      {label}
    </button>
  );
  return skip > 0 || hasMore ? (
    <nav class="inline" aria-label={t('gallery.pages')}>
      {turn(t('gallery.previous'), -GALLERY.page, skip > 0)}
      {turn(t('gallery.next'), GALLERY.page, hasMore)}
    </nav>
  ) : null;
}

function Gallery() {
  const player = membership.value?.isUnknown ? undefined : membership.value;
  const orders = GALLERY_ORDERS.filter((order) => order !== 'mine' || player);
  const query = orders.includes(selection.value.order) ? selection.value : { order: orders[0], skip: 0 };
  const answered = useAnswer(() => ask('getGallery', { query }), [query]);
  const [flagged, setFlagged] = useState<SharedTrack>();
  const isOwn = ({ published }: SharedTrack) => published?.maker.id === player?.id;
  const close = () => setFlagged(undefined);

  if (answered.failure === 'noServer')
    return (
      <Blank title={t('gallery.none')}>
        <p role="alert">{t('gallery.noServer')}</p>
      </Blank>
    );
  if (!answered.answer) return <Unanswered {...answered} />;
  const { tracks, hasMore } = answered.answer;
  return (
    <div class="gallery" aria-busy={answered.isLoading}>
      <Choices
        label={t('gallery.order')}
        choices={orders.map((value) => ({ value, label: t(`gallery.order.${value}`) }))}
        value={query.order}
        onChange={(order) => (selection.value = { order, skip: 0 })}
      />
      {tracks.length === 0 && (
        <Blank title={t(query.order === 'mine' ? 'gallery.emptyMine' : 'gallery.empty')}>
          <p>{t('gallery.how')}</p>
          <a class="button primary" href="#/editor">
            {screens('setup.editor')}
          </a>
        </Blank>
      )}
      <ul class="track-cards" id="gallery">
        {tracks.map((track) => (
          <GalleryCard key={track.key} track={track} isOwn={isOwn(track)} onFlag={() => setFlagged(track)} />
        ))}
      </ul>
      <Pager hasMore={hasMore} />
      {flagged &&
        (isOwn(flagged) ? (
          <Unpublish track={flagged} onClose={close} />
        ) : (
          <ReportTrack track={flagged} onClose={close} />
        ))}
    </div>
  );
}

export const GalleryPage = () => (
  <PageFrame screen="gallery" title={t('gallery.title')} onBack={() => (location.hash = `#/${TRACK_GAME.id}`)}>
    <Gallery />
  </PageFrame>
);
