import { useState } from 'preact/hooks';
import { formatMeasure } from '../../../games/words.ts';
import { formatDate, formatPlace } from '../../../messages/format.ts';
import type { BoardPage, Entry } from '../../../protocol/boards/answers.ts';
import { REPORT_REASONS, type ReportReason } from '../../../protocol/boards/requests.ts';
import type { SharedBoard } from '../../../protocol/boards/shared-boards.ts';
import { Choices } from '../../../ui/choices.tsx';
import { Modal } from '../../../ui/modal.tsx';
import { useFocus } from '../../browser/hooks.ts';
import { ask } from '../ask.ts';
import { askToJoin } from '../consent.tsx';
import { Avatar, Name, nameOfBoard } from '../labels.tsx';
import { linkToPlay, linkToWatch } from '../links.ts';
import { useRequest } from '../use-request.tsx';
import { t } from '../words.ts';

interface EntryDialogProps {
  board: SharedBoard;
  page: BoardPage;
  entry: Entry;
  onClose(this: void): void;
}

function Report({ entry }: { entry: Entry }) {
  const [request, status] = useRequest();
  const [reason, setReason] = useState<ReportReason>();
  async function report() {
    if (!reason) return t('report.needsReason');
    if (!(await askToJoin())) return t('report.needsPlayer');
    await ask('reportEntry', { entry: entry.id, body: { reason } });
    return t('report.done');
  }
  return (
    <>
      <Choices
        label={t('report.reason')}
        choices={REPORT_REASONS.map((value) => ({ value, label: t(`report.${value}`) }))}
        value={reason}
        onChange={setReason}
      />
      <p class="aside">{t('report.text')}</p>
      {status}
      <form method="dialog" class="inline">
        <button
          type="button"
          class="button primary"
          ref={useFocus<HTMLButtonElement>()}
          onClick={() => request(report)}
        >
          {t('report.send')}
        </button>
        <button class="button">{t('close')}</button>
      </form>
    </>
  );
}

function describeGap({ board, page: { mine }, entry }: EntryDialogProps) {
  if (!mine || mine.player === entry.player) return undefined;
  if (mine.score === entry.score) return t('entry.level');
  const gap = formatMeasure(board.measure, Math.abs(mine.score - entry.score));
  return t(entry.rank < mine.rank ? 'entry.ahead' : 'entry.behind', { gap });
}

/** One entry, with all that can be done with it. */
export function EntryDialog(props: EntryDialogProps) {
  const { board, page, entry, onClose } = props;
  const [isReporting, setReporting] = useState(false);
  const canRace = board.enteredBy === 'run' && page.isCurrent;
  return (
    <Modal title={t('entry.title', { place: formatPlace(entry.rank) })} text={nameOfBoard(board)} onClose={onClose}>
      <div class="boards-form">
        <div class="entry-card">
          <Avatar player={entry.player} />
          <div>
            <Name name={entry.name} />
            <b>{formatMeasure(board.measure, entry.score)}</b>
            <span class="aside">{[formatDate(entry.at), describeGap(props) ?? []].flat().join(' · ')}</span>
          </div>
        </div>
        {isReporting ? (
          <Report entry={entry} />
        ) : (
          <>
            <div class="inline">
              {canRace && (
                <a class="button primary" href={linkToPlay(board, entry.id)}>
                  {t('entry.race')}
                </a>
              )}
              <a class={canRace ? 'button' : 'button primary'} href={linkToWatch(entry.id)}>
                {t('entry.watch')}
              </a>
            </div>
            <form method="dialog" class="inline">
              {page.mine?.player !== entry.player && (
                <button type="button" class="quiet" onClick={() => setReporting(true)}>
                  {t('entry.report')}
                </button>
              )}
              <button class="quiet">{t('close')}</button>
            </form>
          </>
        )}
      </div>
    </Modal>
  );
}
