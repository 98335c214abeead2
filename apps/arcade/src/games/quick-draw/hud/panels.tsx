import { Icon } from '@sundown/assets/look/icon.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { t } from '../messages/play.ts';
import type { Poster } from '../rules/bounty/posters.ts';
import { LIVES } from '../rules/street/street.ts';
import type { Banner } from './banner.ts';
import type { Readout } from './readout.ts';
import { milliseconds, outlawName } from './words.ts';

const SCORE_DIGITS = 6;

export function ScorePanel({ score, reaction, street }: Readout) {
  const digits = String(score);
  return (
    <div class="corner top left">
      <div class="panel">
        <Stat label={t('score')} id="score" look="big">
          <span class="zeros">{'0'.repeat(Math.max(0, SCORE_DIGITS - digits.length))}</span>
          {digits}
        </Stat>
        {street && street.multiplier > 1 && (
          <span class="chip" key={street.multiplier}>
            ×{street.multiplier}
          </span>
        )}
        <hr />
        <Stat label={t('last')} id="reaction">
          {milliseconds(reaction)}
        </Stat>
      </div>
    </div>
  );
}

/** A row of tin stars, of which the first `filled` shine. */
export function Stars({ filled, of, label }: { filled: number; of: number; label: string }) {
  return (
    <span class="stars" role="img" aria-label={t('stars', { label, count: filled, most: of })}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name="life" class={index < filled ? '' : 'spent'} />
      ))}
    </span>
  );
}

export function StreetPanels({ wave, lives, meters, isComputer }: NonNullable<Readout['street']>) {
  const hasMeters = meters.length > 0;
  return (
    <>
      <div class="corner top beside-buttons standing">
        <div class="panel">
          {!hasMeters && <Stat label={t('wave')}>{wave}</Stat>}
          {!hasMeters && <hr />}
          <Stars filled={lives} of={LIVES} label={t('lives')} />
        </div>
      </div>
      {isComputer && <p class="panel stand-in">{t('computerIsPlaying')}</p>}
      {hasMeters && (
        <div class="corner meter">
          <div class="panel">
            {meters.map(({ title, value, fill }) => (
              <div key={title} class="gauge" style={`--fill: ${fill}`}>
                <h2>{title}</h2>
                <b>{value}</b>
                <span class="bar" />
              </div>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

export function BannerWords({ title, line, note, isCue }: Banner) {
  return (
    <div class={`headline ${isCue ? 'cue' : ''}`}>
      <h2 class="outlined">{title}</h2>
      {line && <p>{line}</p>}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

export function WantedPoster({ poster, picture }: { poster: Poster; picture: string }) {
  return (
    <div class="wanted">
      <h2>{t('wanted')}</h2>
      <img src={picture} alt="" />
      <h3>{outlawName(poster)}</h3>
      <b>{t('reward', { points: poster.reward })}</b>
    </div>
  );
}
