import { useState } from 'preact/hooks';
import { TRACK_REPORT_REASONS, type TrackReportReason } from '../../protocol/boards/requests.ts';
import type { SharedTrack } from '../../protocol/boards/tracks.ts';
import { Choices } from '../../ui/choices.tsx';
import { Modal } from '../../ui/modal.tsx';
import { ask } from '../boards/ask.ts';
import { askToJoin } from '../boards/consent.tsx';
import { askAgain } from '../boards/use-answer.ts';
import { useRequest } from '../boards/use-request.tsx';
import { titleOf } from './views.ts';
import { t } from './words.ts';

interface DialogProps {
  track: SharedTrack;
  onClose(this: void): void;
}

export function ReportTrack({ track, onClose }: DialogProps) {
  const [request, status] = useRequest();
  const [reason, setReason] = useState<TrackReportReason>();
  async function report() {
    if (!reason) return t('report.needsReason');
    if (!(await askToJoin())) return t('report.needsPlayer');
    await ask('reportTrack', { track: track.key, body: { reason } });
    return t('report.done');
  }
  return (
    <Modal title={t('report.title')} text={titleOf(track.code)} onClose={onClose}>
      <div class="boards-form">
        <Choices
          label={t('report.reason')}
          choices={TRACK_REPORT_REASONS.map((value) => ({ value, label: t(`report.${value}`) }))}
          value={reason}
          onChange={setReason}
        />
        {status}
        <form method="dialog" class="inline">
          <button type="button" class="button primary" onClick={() => request(report)}>
            {t('report.send')}
          </button>
          <button class="button">{t('close')}</button>
        </form>
      </div>
    </Modal>
  );
}

export function Unpublish({ track, onClose }: DialogProps) {
  const [request, status] = useRequest();
  const unpublish = () => ask('unpublishTrack', { track: track.key }).then(askAgain).then(onClose);
  return (
    <Modal title={t('unpublish.title')} text={t('unpublish.text', { name: titleOf(track.code) })} onClose={onClose}>
      {status}
      <form method="dialog" class="inline">
        <button class="button primary">{t('unpublish.cancel')}</button>
        <button type="button" class="button" onClick={() => request(unpublish)}>
          {t('unpublish')}
        </button>
      </form>
    </Modal>
  );
}
