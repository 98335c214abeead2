import './tracks.css';
import '../boards/boards.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Options } from '../../games/contract.ts';
import { TRACK_GAME } from '../../games/index.ts';
import { rememberTrack, yourTracks } from '../../profile/tracks.ts';
import { boardOfTrack } from '../../protocol/boards/shared-boards.ts';
import { reachServer } from '../boards/ask.ts';
import { linkToBoard } from '../boards/links.ts';
import { useAnswer } from '../boards/use-answer.ts';
import { editTrack } from './editing.ts';
import { Publish } from './publish.tsx';
import { saveTrackFile, shareTrack } from './share.ts';
import { titleOf, Track } from './views.ts';
import { t } from './words.ts';

interface ChosenTrackProps {
  options: Options;
  /** True in a setup that has loaded. A room's has no medals, and no link that would leave it. */
  isSetup?: boolean;
}

/** In place of the row of built-in tracks. */
export function ChosenTrack({ options: { track: code, mirror }, isSetup }: ChosenTrackProps) {
  const { key } = TRACK_GAME.customTracks!.labelOf(code)!;
  const isOwn = yourTracks.value.some((track) => track.isDraft && track.code === code);
  const isOnline = useAnswer(reachServer).answer && isSetup;
  useLayoutEffect(() => rememberTrack(key, code), [code]);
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
      {isSetup && <Track.Medals code={code} />}
      <div class="track-actions">
        <button class="quiet" onClick={() => void shareTrack(code)}>
          {t('chosen.share')}
        </button>
        <button class="quiet" onClick={() => void saveTrackFile(code)}>
          {t('chosen.saveFile')}
        </button>
        {isSetup && (
          <button class="quiet" onClick={() => editTrack(code)}>
            {t('chosen.edit')}
          </button>
        )}
        {isOnline && (
          <a class="quiet" href={linkToBoard(boardOfTrack(key)!.id)}>
            {t('chosen.board')}
          </a>
        )}
        {isOnline && isOwn && <Publish code={code} class="quiet" />}
      </div>
    </section>
  );
}
