import './tracks.css';
import '../boards/boards.css';
import '../widgets/fields.css';
import { useMemo } from 'preact/hooks';
import type { TrackCodes } from '../../games/custom-tracks.ts';
import { TRACK_GAME } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { KEPT } from '../../profile/model/schema.ts';
import { removeTrack, yourTracks, type YourTrack } from '../../profile/tracks.ts';
import { loadTrackCodes } from '../../runs/formats/track.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Modal } from '../../ui/modal.tsx';
import { showDialog } from '../widgets/show-dialog.ts';
import { useStatus } from '../widgets/use-status.tsx';
import { OpenTrackForm } from './open-track-form.tsx';
import { readyTrack } from './ready.ts';
import { titleOf, Track } from './views.ts';
import { t } from './words.ts';

function canBeRaced(codes: TrackCodes, code: string): boolean {
  try {
    codes.open(code);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function Card({ track, codes, onChoose }: { track: YourTrack; codes: TrackCodes; onChoose(this: void): void }) {
  const { id, code, isDraft } = track;
  const isSound = useMemo(() => canBeRaced(codes, code), [code]);
  const name = titleOf(code);
  return (
    <li>
      <button class="track-card" onClick={onChoose}>
        <Track.Map code={code} />
        <b>
          <bdi class="stranger" translate={false}>
            {name}
          </bdi>
        </b>
        <small>{!isSound ? t('yours.faulty') : isDraft ? t('yours.draft') : <Track.Facts code={code} />}</small>
      </button>
      {!isDraft && (
        <button class="dismiss" aria-label={t('yours.remove', { name })} onClick={() => removeTrack(id)}>
          <Glyph name="cross" />
        </button>
      )}
    </li>
  );
}

function YourTracks({ codes, close }: { codes: TrackCodes; close(this: void, code?: string): void }) {
  const [perform, status] = useStatus();
  const tracks = yourTracks.value;

  const choose = (find: () => string | Promise<string | undefined>) =>
    perform(async () => {
      const code = await find();
      if (!code) throw new Refusal('track.none');
      await readyTrack(TRACK_GAME, { track: code });
      close(code);
    });

  return (
    <Modal
      title={t('yours.title')}
      text={tracks.length > 0 ? t('yours.text', { count: KEPT.openedTracks }) : t('yours.none')}
      onClose={() => close()}
    >
      <div class="scrolls your-tracks">
        <ul class="track-cards">
          {tracks.map((track) => (
            <Card key={track.id} track={track} codes={codes} onChoose={() => choose(() => track.code)} />
          ))}
        </ul>
      </div>
      <OpenTrackForm onFind={choose} />
      {status}
    </Modal>
  );
}

/** Lets the player choose one of their tracks, or open another. Gives the code of one that can be raced, or nothing. */
export async function askForTrack() {
  const codes = await loadTrackCodes();
  return showDialog<string>((close) => <YourTracks codes={codes} close={close} />);
}
