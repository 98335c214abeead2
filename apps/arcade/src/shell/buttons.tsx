import { changeSettings, settings } from '../profile/settings.ts';
import { Glyph } from '../ui/glyph.tsx';

export function MuteButton() {
  const { muted } = settings.value;
  return (
    <button
      class="panel icon-button"
      aria-label="Mute"
      aria-pressed={muted}
      onClick={() => changeSettings({ muted: !muted })}
    >
      <Glyph name={muted ? 'muted' : 'sound'} />
    </button>
  );
}

export function LobbyLink() {
  return (
    <a class="back" href="#/" aria-label="Lobby">
      <Glyph name="back" />
    </a>
  );
}
