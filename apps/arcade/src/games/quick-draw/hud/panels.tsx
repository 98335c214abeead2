import { Icon } from '@sundown/assets/look/icon.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { grouped } from '../../words.ts';
import type { Poster } from '../rules/bounty/posters.ts';
import { LIVES } from '../rules/street/street.ts';
import type { Banner } from './banner.ts';
import type { Readout } from './readout.ts';
import { milliseconds } from './words.ts';

const SCORE_DIGITS = 6;

export function ScorePanel({ score, reaction, street }: Readout) {
  const digits = String(score);
  return (
    <div class="corner top left">
      <div class="panel">
        <Stat label="Score" id="score" look="big">
          <span class="zeros">{'0'.repeat(Math.max(0, SCORE_DIGITS - digits.length))}</span>
          {digits}
        </Stat>
        {street && street.multiplier > 1 && (
          <span class="chip" key={street.multiplier}>
            ×{street.multiplier}
          </span>
        )}
        <hr />
        <Stat label="Last" id="reaction">
          {milliseconds(reaction)}
        </Stat>
      </div>
    </div>
  );
}

/** A row of tin stars, of which the first `filled` shine. */
export function Stars({ filled, of, label }: { filled: number; of: number; label: string }) {
  return (
    <span class="stars" role="img" aria-label={`${label}: ${filled} of ${of}`}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name="life" class={index < filled ? '' : 'spent'} />
      ))}
    </span>
  );
}

export function StreetPanels({ wave, lives, meter }: NonNullable<Readout['street']>) {
  return (
    <>
      <div class="corner top beside-buttons standing">
        <div class="panel">
          {!meter && <Stat label="Wave">{wave}</Stat>}
          {!meter && <hr />}
          <Stars filled={lives} of={LIVES} label="Lives" />
        </div>
      </div>
      {meter && (
        <div class="corner meter">
          <div class="panel" style={`--fill: ${meter.fill}`}>
            <h2>{meter.title}</h2>
            <b>{meter.value}</b>
            <span class="bar" />
          </div>
        </div>
      )}
    </>
  );
}

export function BannerWords({ title, line, isCue }: Banner) {
  return (
    <div class={`headline ${isCue ? 'cue' : ''}`}>
      <h2 class="outlined">{title}</h2>
      {line && <p>{line}</p>}
    </div>
  );
}

export function WantedPoster({ poster, picture }: { poster: Poster; picture: string }) {
  return (
    <div class="wanted">
      <h2>Wanted</h2>
      <img src={picture} alt="" />
      <h3>{poster.boss}</h3>
      <b>Reward {grouped(poster.reward)}</b>
    </div>
  );
}
