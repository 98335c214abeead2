import { writeTrackLink } from '../../runs/formats/track.ts';
import { Modal } from '../../ui/modal.tsx';
import { Publish } from '../tracks/publish.tsx';
import { saveTrackFile, shareTrack } from '../tracks/share.ts';
import { Track } from '../tracks/views.ts';
import { t } from './words.ts';

interface ShareTrackProps {
  code: string;
  canBeRaced: boolean;
  onClose(this: void): void;
}

export function ShareTrack({ code, canBeRaced, onClose }: ShareTrackProps) {
  return (
    <Modal title={t('share.title')} text={canBeRaced ? t('share.text') : t('share.faulty')} onClose={onClose}>
      <Track.Map code={code} />
      <form method="dialog" class="inline">
        {canBeRaced && (
          <>
            <button class="button primary" onClick={() => void shareTrack(code)}>
              {t('share.link')}
            </button>
            <a class="button" href={writeTrackLink(code, '')}>
              {t('share.race')}
            </a>
          </>
        )}
        <button class="button" onClick={() => void saveTrackFile(code)}>
          {t('share.file')}
        </button>
        <button class="button">{t('close')}</button>
      </form>
      {canBeRaced && <Publish code={code} class="quiet" />}
    </Modal>
  );
}
