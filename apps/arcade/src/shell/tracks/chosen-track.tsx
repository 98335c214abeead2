import './tracks.css';
import '../boards/boards.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Options } from '../../games/contract.ts';
import { TRACK_GAME } from '../../games/index.ts';
import { rememberTrack } from '../../profile/tracks.ts';
import { saveTrackFile, shareTrack } from './share.ts';
import { titleOf, Track } from './views.ts';
import { t } from './words.ts';

/** In the setup, in place of the row of built-in tracks. */
export function ChosenTrack({
  options: { track: code, mirror },
  hasMedals,
}: {
  options: Options;
  hasMedals?: boolean;
}) {
  useLayoutEffect(() => rememberTrack(TRACK_GAME.customTracks!.labelOf(code)!.key, code), [code]);
  return (
    <section class="chosen-track" aria-labelledby="track-name">
      <Track.Map code={code} isMirrored={mirror === 'on'} />
      <div>
        <span class="label">{t('chosen.label')}</span>
        <h2 id="track-name">
          <bdi class="stranger" translate={false}>
            {titleOf(code)}
          </bdi>
        </h2>
        <p class="aside">
          <Track.Facts code={code} />
        </p>
      </div>
      {hasMedals && <Track.Medals code={code} />}
      <div class="track-actions">
        <button class="quiet" onClick={() => void shareTrack(code)}>
          {t('chosen.share')}
        </button>
        <button class="quiet" onClick={() => void saveTrackFile(code)}>
          {t('chosen.saveFile')}
        </button>
      </div>
    </section>
  );
}
