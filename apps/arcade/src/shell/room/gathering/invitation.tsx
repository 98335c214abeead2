import { useRef, useState } from 'preact/hooks';
import { Glyph } from '../../../ui/glyph.tsx';
import { Modal } from '../../../ui/modal.tsx';
import { BackButton } from '../../widgets/buttons.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import type { OpenRoom } from '../open-room.ts';
import { isHost } from '../membership.ts';
import { QrCode } from '../qr-code.tsx';
import { t } from '../words.ts';

/** A page on plain http has no clipboard, but may still copy what is selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  // oxlint-disable-next-line typescript/no-deprecated
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => false,
  );
}

function InviteDialog({ room, onClose }: { room: OpenRoom; onClose(this: void): void }) {
  const { code, isLocked } = room.state.value;
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  // It rejects when the player closes the sheet.
  const share = () => void navigator.share({ url: room.invite }).catch(() => {});
  return (
    <Modal title={t('room', { code })} text={t(isLocked ? 'invite.locked' : 'invite.text')} onClose={onClose}>
      <form method="dialog" class="invite-form">
        <QrCode link={room.invite} />
        <div>
          <div class="inline">
            <button type="button" class="button primary" onClick={() => void copy(field.current!).then(setCopied)}>
              {t('copy')}
            </button>
            {'share' in navigator && (
              <button type="button" class="button" onClick={share}>
                {t('share')}
              </button>
            )}
          </div>
          <input type="text" readOnly ref={field} value={room.invite} aria-label={t('link')} />
          <p class="status-line" role="status">
            {isCopied !== undefined && t(isCopied ? 'copy.done' : 'copy.byHand')}
          </p>
          <button class="button">{t('close')}</button>
        </div>
      </form>
    </Modal>
  );
}

/** The room's code and link, and the host's lock. */
export function Invitation({ room, onBack }: { room: OpenRoom; onBack(this: void): void }) {
  const { code, isLocked, isQuick } = room.state.value;
  const [dialog, setDialog] = useState<'invite' | 'lock'>();
  const onClose = () => setDialog(undefined);
  const lock = () => room.send({ kind: 'lock', isLocked: !isLocked });
  return (
    <header class="panel room-invitation">
      <BackButton onBack={onBack} />
      <h1>
        <span class="label">{t(isLocked ? 'code.locked' : isQuick ? 'quick' : 'code')}</span>
        <b class="room-code" id="room-code" translate={false}>
          {code}
        </b>
      </h1>
      <QrCode link={room.invite} />
      <p class="aside">{t(isLocked ? 'invite.locked' : 'invite.scan')}</p>
      <div class="invite-buttons">
        <button class="button" aria-haspopup="dialog" onClick={() => setDialog('invite')}>
          {t('invite')}
        </button>
        {isHost(room) && (
          <button
            class="button lock"
            aria-label={t('lock')}
            aria-pressed={isLocked}
            onClick={isLocked ? lock : () => setDialog('lock')}
          >
            <Glyph name="lock" />
          </button>
        )}
      </div>
      {dialog === 'invite' && <InviteDialog {...{ room, onClose }} />}
      {dialog === 'lock' && (
        <Confirm
          title={t('lock.title')}
          text={t('lock.text')}
          action={t('lock.action')}
          cancel={t('cancel')}
          onConfirm={lock}
          onClose={onClose}
        />
      )}
    </header>
  );
}
