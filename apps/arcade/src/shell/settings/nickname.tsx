import { useSignal } from '@preact/signals';
import { t } from '../../messages/settings.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { LIMITS } from '../../runs/limits.ts';
import { cleanNickname } from '../../runs/nickname.ts';
import { TextField } from '../widgets/text-field.tsx';
import { useStatus } from '../widgets/use-status.tsx';

interface NicknameProps {
  label?: string;
  placeholder?: string;
  onKeyDown?(this: void, event: KeyboardEvent): void;
}

export function Nickname({
  label = t('nickname.label'),
  placeholder = t('nickname.placeholder'),
  onKeyDown,
}: NicknameProps) {
  const [perform, status] = useStatus();
  const { nickname } = settings.value;
  /** What was typed keeps its last space, and stays to be mended if it was refused, until the stored name changes. */
  const typed = useSignal({ text: nickname, stored: nickname });
  const text = typed.value.stored === nickname ? typed.value.text : nickname;

  function type(next: string) {
    perform(() => changeSettings({ nickname: cleanNickname(next) }));
    typed.value = { text: next, stored: settings.value.nickname };
  }

  return (
    <div>
      <TextField
        label={label}
        title={t('nickname.title')}
        text={text}
        longest={LIMITS.nickname}
        input={{ autocomplete: 'nickname', placeholder, onKeyDown }}
        onChange={type}
      />
      {status}
    </div>
  );
}
