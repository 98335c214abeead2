import { overrideSilentMode } from '../../audio/audio.ts';
import { t } from '../../messages/lobby.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { goToLobby } from '../routing/navigation.ts';

export function MuteButton() {
  const { muted } = settings.value;
  return (
    <button
      class="panel icon-button"
      aria-label={t('button.mute')}
      aria-pressed={muted}
      onClick={() => {
        overrideSilentMode(muted);
        changeSettings({ muted: !muted });
      }}
    >
      <Glyph name={muted ? 'muted' : 'sound'} />
    </button>
  );
}

/** Leads to the lobby, unless it is given somewhere nearer. */
export function BackButton({ onBack }: { onBack?(this: void): void }) {
  return (
    <button class="back" aria-label={onBack ? t('button.back') : t('button.lobby')} onClick={onBack ?? goToLobby}>
      <Glyph name="back" />
    </button>
  );
}
