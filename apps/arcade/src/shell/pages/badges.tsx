import { Icon } from '@sundown/assets/look/icon.tsx';
import { GAMES } from '../../games/index.ts';
import type { Badge } from '../../games/contract.ts';
import { formatDate, formatPercent } from '../../messages/format.ts';
import { t } from '../../messages/pages.ts';
import { badgeKey, TOWN } from '../../profile/model/badges.ts';
import { profile } from '../../profile/storage/store.ts';
import { PageFrame } from './page-frame.tsx';
import './badges.css';

function BadgeTile({ badge, progress = 0, date }: { badge: Badge; progress?: number; date?: number }) {
  const percent = Math.floor(progress * 100);
  return (
    <li class={progress === 1 ? 'badge earned' : 'badge'}>
      <span class="medal" style={{ '--progress': `${percent}%` }}>
        <Icon name={badge.emblem} />
      </span>
      <div>
        <b>{badge.name()}</b>
        <p>{badge.goal()}</p>
        <span class="label">
          {date === undefined ? formatPercent(percent / 100) : t('badges.earned', { date: formatDate(date) })}
        </span>
      </div>
    </li>
  );
}

export function BadgesPage() {
  const stored = profile.value.badges;
  return (
    <PageFrame screen="badges" title={t('badges.title')}>
      {[...GAMES.filter(({ badges }) => badges), TOWN].map((owner) => {
        const badges: readonly Badge[] = owner.badges ?? [];
        const earned = badges.filter((badge) => stored[badgeKey(owner, badge)]?.progress === 1);
        return (
          <section key={owner.id}>
            <h2>
              {owner.title()}{' '}
              <span class="label">{t('badges.count', { earned: earned.length, total: badges.length })}</span>
            </h2>
            <ul class="tiles">
              {badges.map((badge) => (
                <BadgeTile key={badge.id} badge={badge} {...stored[badgeKey(owner, badge)]} />
              ))}
            </ul>
          </section>
        );
      })}
    </PageFrame>
  );
}
