import { useSignal } from '@preact/signals';
import { lastDevice } from '../../input/device.ts';
import { isPointerless } from '../../input/pressable.ts';
import { t } from '../../messages/settings.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { LIMITS } from '../../runs/limits.ts';
import { cleanNickname } from '../../runs/nickname.ts';
import { Modal } from '../../ui/modal.tsx';
import { useAttempt } from '../pages/use-attempt.tsx';
import { LetterBoard } from './letter-board.tsx';

export function Nickname() {
  const [attempt, message] = useAttempt();
  const { nickname } = settings.value;
  /** What was typed keeps its last space, and stays to be mended if it was refused, until the stored name changes. */
  const typed = useSignal({ text: nickname, stored: nickname });
  const text = typed.value.stored === nickname ? typed.value.text : nickname;
  const isSpelling = useSignal(false);

  function type(next: string) {
    attempt(() => changeSettings({ nickname: cleanNickname(next) }));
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
          onClick={(event) => (isSpelling.value = lastDevice.value === 'pad' && isPointerless(event))}
        />
      </label>
      {message}
      {isSpelling.value && (
        <Modal title={t('nickname.title')} text={text} onClose={() => (isSpelling.value = false)}>
          <LetterBoard text={text} longest={LIMITS.nickname} onChange={type} />
        </Modal>
      )}
    </div>
  );
}
