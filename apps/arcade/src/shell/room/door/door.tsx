import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { MOST_SEATS } from '../../../games/contract.ts';
import { onEnterKey } from '../../../input/enter-key.ts';
import { CODE_LENGTH, readRoomCode } from '../../../protocol/room-code.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { useFocus } from '../../browser/hooks.ts';
import { Nickname } from '../../settings/nickname.tsx';
import { TextField } from '../../widgets/text-field.tsx';
import type { TabIdentity } from '../tab-identity.ts';
import { t } from '../words.ts';
import { DoorFrame } from './door-frame.tsx';

interface DoorProps {
  /** The code in the link that led here. */
  code: string | undefined;
  typedCode: Signal<string>;
  onEnter(this: void, room: TabIdentity['room'], isWatcher: boolean): void;
}

const WatchButton = ({ onClick }: { onClick(this: void): void }) => (
  <button class="button" onClick={onClick}>
    <Glyph name="eye" />
    {t('watch')}
  </button>
);

function CodeEntry({ typedCode, onEnter }: Omit<DoorProps, 'code'>) {
  const [isWrong, setWrong] = useState(false);

  function enter(isWatcher: boolean) {
    const code = readRoomCode(typedCode.value);
    setWrong(!code);
    if (code) onEnter({ kind: 'code', code }, isWatcher);
  }

  return (
    <div class="code-entry">
      <TextField
        label={t('code')}
        title={t('code')}
        text={typedCode.value}
        longest={CODE_LENGTH}
        input={{
          autocomplete: 'off',
          autocapitalize: 'characters',
          spellcheck: false,
          onKeyDown: onEnterKey(() => enter(false)),
        }}
        onChange={(text) => (typedCode.value = text)}
      />
      <button class="button" onClick={() => enter(false)}>
        {t('join')}
      </button>
      <WatchButton onClick={() => enter(true)} />
      <p class="status-line failed" role="status">
        {isWrong && t('code.wrong', { length: CODE_LENGTH })}
      </p>
    </div>
  );
}

/** The ways into a room. Whoever gives no nickname goes by their character's name. */
export function Door({ code, typedCode, onEnter }: DoorProps) {
  const room = code ? ({ kind: 'code', code } as const) : ({ kind: 'new' } as const);
  const enter = () => onEnter(room, false);
  return (
    <DoorFrame title={t(code ? 'invited' : 'title')}>
      {code ? (
        <p class="invited-to">
          <span class="label">{t('code')}</span>
          <b class="room-code" translate={false}>
            {code}
          </b>
        </p>
      ) : (
        <p class="aside">{t('pitch', { most: MOST_SEATS })}</p>
      )}
      <Nickname label={t('nickname')} placeholder={t('nickname.none')} onKeyDown={onEnterKey(enter)} />
      <div class="inline ways-in">
        <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={enter}>
          {t(code ? 'join' : 'create')}
        </button>
        {code ? (
          <WatchButton onClick={() => onEnter(room, true)} />
        ) : (
          <button class="button" onClick={() => onEnter({ kind: 'quick' }, false)}>
            {t('quick')}
          </button>
        )}
      </div>
      {!code && (
        <>
          <hr />
          <CodeEntry {...{ typedCode, onEnter }} />
        </>
      )}
    </DoorFrame>
  );
}
