import '../boards/boards.css';
import '../tracks/tracks.css';
import '../widgets/fields.css';
import { useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../games/refusal.ts';
import type { TrackEditor } from '../../games/track-editor.ts';
import { removeTrack, yourTracks, type YourTrack } from '../../profile/tracks.ts';
import { Modal } from '../../ui/modal.tsx';
import { goAgain } from '../routing/navigation.ts';
import { linkToCopy, linkToDraft } from '../tracks/editing.ts';
import { OpenTrackForm } from '../tracks/open-track-form.tsx';
import { titleOf, Track } from '../tracks/views.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { useStatus } from '../widgets/use-status.tsx';
import { t } from './words.ts';

/** Few enough digits to make a name of. */
const SEEDS = 100_000;

function goTo(hash: string) {
  if (location.hash === hash) goAgain();
  else location.hash = hash;
}

function Card({ code, note, link = linkToCopy(code) }: { code: string; note?: string; link?: string }) {
  return (
    <button class="track-card" onClick={() => goTo(link)}>
      <Track.Map code={code} />
      <b>
        <bdi class="stranger" translate={false}>
          {titleOf(code)}
        </bdi>
      </b>
      {note && <small>{note}</small>}
    </button>
  );
}

interface StartingPointsProps {
  editor: TrackEditor;
  /** Of the draft that is open, if it has been saved. */
  openId?: string;
  onDeleted(this: void): void;
  onClose(this: void): void;
}

/** The drafts, and all that a new one can start from. */
export function StartingPoints({ editor, openId, onDeleted, onClose }: StartingPointsProps) {
  const [perform, status] = useStatus();
  const [doomed, setDoomed] = useState<YourTrack>();
  const builtIn = useMemo(() => editor.builtIn(), [editor]);
  const tracks = yourTracks.value;

  const copy = (find: () => string | Promise<string | undefined>) =>
    perform(async () => {
      const code = await find();
      if (!code) throw new Refusal('track.none');
      goTo(linkToCopy(code));
    });

  function remove({ id }: YourTrack) {
    removeTrack(id);
    if (id === openId) location.replace('#/editor');
    else onDeleted();
  }

  if (doomed) {
    return (
      <Confirm
        title={t('delete.title')}
        text={t('delete.text', { name: titleOf(doomed.code) })}
        action={t('delete.action')}
        onConfirm={() => remove(doomed)}
        onClose={() => setDoomed(undefined)}
      />
    );
  }
  return (
    <Modal title={t('tracks')} text={t('tracks.text')} onClose={onClose}>
      <div class="inline">
        <button class="button primary" onClick={() => copy(() => editor.surprise(Math.floor(Math.random() * SEEDS)))}>
          {t('tracks.surprise')}
        </button>
        <button class="button" onClick={() => copy(() => editor.blank())}>
          {t('tracks.blank')}
        </button>
        <a class="button" href="#/gallery">
          {t('tracks.gallery')}
        </a>
      </div>
      <div class="scrolls starting-points">
        {tracks.length > 0 && <h2 class="label">{t('tracks.yours')}</h2>}
        <ul class="track-cards">
          {tracks.map((track) => {
            const { id, code, isDraft } = track;
            const note = !isDraft ? t('tracks.copy') : id === openId ? t('tracks.open') : t('tracks.draft');
            return (
              <li key={id}>
                <Card code={code} note={note} link={isDraft ? linkToDraft(id) : undefined} />
                {isDraft && (
                  <button
                    class="quiet"
                    aria-label={t('tracks.delete', { name: titleOf(code) })}
                    onClick={() => setDoomed(track)}
                  >
                    {t('delete.action')}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
        <h2 class="label">{t('tracks.builtIn')}</h2>
        <ul class="track-cards">
          {builtIn.map((code) => (
            <li key={code}>
              <Card code={code} />
            </li>
          ))}
        </ul>
      </div>
      <OpenTrackForm onFind={copy} />
      {status}
    </Modal>
  );
}
