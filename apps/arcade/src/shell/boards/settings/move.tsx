// Both ends of a move to another device.
import { useLayoutEffect } from 'preact/hooks';
import { MOVE_CODE_LENGTH } from '../../../protocol/boards/codes.ts';
import { BOARD_LIMITS } from '../../../protocol/boards/requests.ts';
import { Modal } from '../../../ui/modal.tsx';
import { AskText } from '../ask-text.tsx';
import { ask } from '../ask.ts';
import { becomePlayer, Terms } from '../consent.tsx';
import { membership } from '../membership.ts';
import { t } from '../words.ts';

/** Milliseconds between looks at whether the other device has taken over. */
const WATCH = 2000;

interface MoveOutProps {
  code: string;
  onMoved(this: void): void;
  onClose(this: void): void;
}

export function MoveOut({ code, onMoved, onClose }: MoveOutProps) {
  const hasMoved = membership.value?.isUnknown;
  useLayoutEffect(() => {
    if (hasMoved) return onMoved();
    // `ask` notes it when the server no longer takes this token.
    const timer = setInterval(() => void ask('getMe', {}).catch(() => {}), WATCH);
    return () => clearInterval(timer);
  }, [hasMoved]);
  return (
    <Modal title={t('moveOut.title')} text={t('moveOut.text')} onClose={onClose}>
      <form method="dialog" class="boards-form">
        <b class="move-code" id="move-code" translate={false}>
          {code.replace(/.{5}(?!$)/g, '$& ')}
        </b>
        <p class="aside">{t('moveOut.warning', { minutes: BOARD_LIMITS.moveMinutes })}</p>
        <button class="button">{t('close')}</button>
      </form>
    </Modal>
  );
}

export function MoveIn({ server, onClose }: { server: URL; onClose(this: void): void }) {
  const move = async (code: string) => becomePlayer(server, await ask('movePlayer', { body: { code } }));
  return (
    <AskText
      title={t('moveIn.title')}
      text={t('moveIn.text')}
      label={t('moveIn.label')}
      action={t('moveIn.action')}
      longest={MOVE_CODE_LENGTH}
      onSubmit={move}
      onClose={onClose}
    >
      <Terms server={server} />
    </AskText>
  );
}
