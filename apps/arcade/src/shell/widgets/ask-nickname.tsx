import { onEnterKey } from '../../input/enter-key.ts';
import { t } from '../../messages/settings.ts';
import { Modal } from '../../ui/modal.tsx';
import { Nickname } from '../settings/nickname.tsx';
import { showDialog } from './show-dialog.ts';

/** True if the player goes on to share, with a nickname or without. */
export const askNickname = () =>
  showDialog<boolean>((close) => (
    <Modal title={t('nickname.ask.title')} text={t('nickname.ask.text')} onClose={() => close()}>
      <Nickname onKeyDown={onEnterKey(() => close(true))} />
      <div class="inline">
        <button class="button primary" onClick={() => close(true)}>
          {t('nickname.ask.share')}
        </button>
        <button class="button" onClick={() => close()}>
          {t('nickname.ask.cancel')}
        </button>
      </div>
    </Modal>
  ));
