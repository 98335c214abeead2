import { useState } from 'preact/hooks';
import { Glyph } from '../../../ui/glyph.tsx';
import { BackButton } from '../../widgets/buttons.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { InviteDialog } from '../invite-dialog.tsx';
import type { OpenRoom } from '../open-room.ts';
import { isHost } from '../membership.ts';
import { QrCode } from '../qr-code.tsx';
import { t } from '../words.ts';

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
        <button
          class="button invite"
          aria-label={t('invite')}
          aria-haspopup="dialog"
          onClick={() => setDialog('invite')}
        >
          <Glyph name="share" />
          <span>{t('invite')}</span>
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
      {dialog === 'invite' && (
        <InviteDialog
          title={t('room', { code })}
          text={t(isLocked ? 'invite.locked' : 'invite.text')}
          link={room.invite}
          onClose={onClose}
        />
      )}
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
