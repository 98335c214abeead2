import { formatDate } from '../../messages/format.ts';
import { t } from '../../messages/pages.ts';
import type { Champion } from '../../profile/model/schema.ts';
import { ChampionNames } from '../widgets/champion-names.tsx';

function NightRow({ champions }: { champions: readonly Champion[] }) {
  const [{ points, players, date }] = champions;
  return (
    <tr>
      <th scope="row" class="wide">
        <ChampionNames champions={champions} />
        {champions.every(({ isComputer }) => isComputer) && (
          <span class="label"> {t('champions.computers', { count: champions.length })}</span>
        )}
      </th>
      <td>
        <span>{t('champions.points', { points })}</span> <span>{t('champions.players', { players })}</span>
      </td>
      <td class="date">{formatDate(date)}</td>
    </tr>
  );
}

/** Who won each games night, the latest first. */
export function PastChampions({ nights }: { nights: readonly Champion[][] }) {
  if (nights.length === 0) {
    return (
      <p class="no-games">
        {t('champions.none')}
        <a class="button primary" href="#/night">
          {t('records.play')}
        </a>
      </p>
    );
  }
  return (
    <section>
      <h2>{t('champions.title')}</h2>
      <div class="scrolls past" tabIndex={0} role="group" aria-label={t('champions.title')}>
        <table class="score-table champions" aria-label={t('champions.title')}>
          <tbody>
            {nights.map((champions) => (
              <NightRow key={champions[0].night} champions={champions} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
