// A setup's part in players' tracks. All but these buttons loads when it is needed.
import type { ComponentChildren } from 'preact';
import type { Options } from '../../games/contract.ts';
import { customTrackOf, type Game } from '../../games/game.ts';
import { completeOptions } from '../../games/options.ts';
import { t } from '../../messages/game-screens.ts';
import { failToLoad } from '../browser/updates.ts';
import { optional } from '../routing/lazy.tsx';

export const ChosenTrack = optional(async () => (await import('./chosen-track.tsx')).ChosenTrack);

interface MoreTracksProps {
  game: Game;
  options: Options;
  onChoose(this: void, track: string): void;
  /** Links to other pages. */
  children?: ComponentChildren;
}

export function MoreTracks({ game, options, onChoose, children }: MoreTracksProps) {
  async function choose() {
    const track = await (await import('./your-tracks.tsx')).askForTrack();
    if (track) onChoose(track);
  }
  return (
    <div class="more-tracks">
      {customTrackOf(game, options) && (
        <button class="quiet" onClick={() => onChoose(completeOptions(game, {}).track)}>
          {t('setup.builtInTracks')}
        </button>
      )}
      <button class="quiet" aria-haspopup="dialog" onClick={() => void choose().catch(failToLoad)}>
        {t('setup.yourTracks')}
      </button>
      {children}
    </div>
  );
}
