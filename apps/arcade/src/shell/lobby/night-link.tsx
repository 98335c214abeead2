import { MOST_SEATS } from '../../games/contract.ts';
import { t } from '../../messages/lobby.ts';
import { hasOpenNight } from '../../profile/saves/open-night.ts';
import { drawFriends } from '../../town/portraits.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { stage } from '../browser/display.ts';

export function NightLink() {
  const isOpen = hasOpenNight();
  return (
    <a class="marquee night-link" href="#/night">
      <img src={drawFriends(stage)} alt="" />
      <div>
        <h2>{t('night.title')}</h2>
        <p>
          {isOpen ? <b>{t('night.continue')}</b> : <span class="invitation">{t('night.invitation')}</span>}
          <span>
            <Glyph name="people" />
            {t('night.players', { most: MOST_SEATS })}
          </span>
        </p>
      </div>
    </a>
  );
}
