import { useSignal } from '@preact/signals';
import { lastDevice } from '../../input/device.ts';
import { isPointerless } from '../../input/pressable.ts';
import { t } from '../../messages/settings.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { LIMITS } from '../../runs/limits.ts';
import { cleanNickname } from '../../runs/nickname.ts';
import { Modal } from '../../ui/modal.tsx';
import { useStatus } from '../widgets/use-status.tsx';
import { PadKeyboard } from './pad-keyboard.tsx';

export function Nickname() {
  const [perform, status] = useStatus();
  const { nickname } = settings.value;
  /** What was typed keeps its last space, and stays to be mended if it was refused, until the stored name changes. */
  const typed = useSignal({ text: nickname, stored: nickname });
  const text = typed.value.stored === nickname ? typed.value.text : nickname;
  const isKeyboardOpen = useSignal(false);

  function type(next: string) {
    perform(() => changeSettings({ nickname: cleanNickname(next) }));
    typed.value = { text: next, stored: settings.value.nickname };
  }

  return (
    <div>
      <label class="field">
        <span class="label">{t('nickname.label')}</span>
        <input
          type="text"
          dir="auto"
          autocomplete="nickname"
          placeholder={t('nickname.placeholder')}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onClick={(event) => (isKeyboardOpen.value = lastDevice.value === 'pad' && isPointerless(event))}
        />
      </label>
      {status}
      {isKeyboardOpen.value && (
        <Modal title={t('nickname.title')} text={text} onClose={() => (isKeyboardOpen.value = false)}>
          <PadKeyboard text={text} longest={LIMITS.nickname} onChange={type} />
        </Modal>
      )}
    </div>
  );
}
