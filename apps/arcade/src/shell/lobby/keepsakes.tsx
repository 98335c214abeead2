import { formatList } from '../../messages/format.ts';
import { t } from '../../messages/lobby.ts';
import { championsByNight } from '../../profile/model/champions.ts';
import { cupsWon } from '../../profile/model/cups.ts';
import { profile } from '../../profile/storage/store.ts';
import { ChampionNames } from '../widgets/champion-names.tsx';

/** The plate on the champion's monument, and for a screen reader the cups that stand in the street. */
export function KeepsakeCaptions() {
  const [champions] = championsByNight(profile.value);
  const cups = cupsWon(profile.value).map((level) => t('cups.rivals', { level }));
  return (
    <>
      {champions && (
        <p class="champion-plate">
          <small>{t('champion.title', { count: champions.length })}</small>{' '}
          <b>
            <ChampionNames champions={champions} />
          </b>
        </p>
      )}
      {cups.length > 0 && <p class="unseen">{t('cups.won', { count: cups.length, rivals: formatList(cups) })}</p>}
    </>
  );
}
