import { useRef } from 'preact/hooks';
import type { Game } from '../../games/game.ts';
import { atSpeed, describeOptions } from '../../games/options.ts';
import { formatMeasure } from '../../games/words.ts';
import { formatDay } from '../../messages/format.ts';
import { t } from '../../messages/pages.ts';
import { PAY } from '../../profile/model/coins.ts';
import { DAILY_GAMES, dailyRound } from '../../runs/daily-rounds.ts';
import { dailyStreak } from '../../profile/model/daily.ts';
import { savedGames } from '../../profile/saves/saved-games.ts';
import { profile } from '../../profile/storage/store.ts';
import { drawPortrait } from '../../town/portraits.ts';
import { small } from '../../ui/markup.tsx';
import { Stat } from '../../ui/stat.tsx';
import { stage } from '../browser/display.ts';
import { GamePage } from '../game/game-page.tsx';
import { currentScreen } from '../browser/hooks.ts';
import { shareText, site } from '../widgets/share.tsx';
import { today, untilMidnight } from '../browser/today.ts';
import { PageFrame } from './page-frame.tsx';
import './daily.css';

/** Undefined until the round has been tried. */
function scoreOf(game: Game, date: string): string | undefined {
  const firstTry = profile.value.days[date]?.tries[game.id];
  if (!firstTry) return undefined;
  const { score, speed, finished } = firstTry;
  if (!finished) return t('daily.unfinished');
  const measure = game.board(dailyRound(game, date).options);
  return score === undefined || !measure ? t('daily.noScore') : atSpeed(formatMeasure(measure, score), speed);
}

function shareDay(date: string, streak: number) {
  const lines = DAILY_GAMES.map((game) =>
    t('daily.share.round', { game: game.title(), score: scoreOf(game, date) ?? t('daily.share.notPlayed') }),
  );
  return shareText(
    [t('daily.share.title', { date }), ...lines, t('daily.share.streak', { streak }), `${site()}#/daily`].join('\n'),
  );
}

export function DailyPage() {
  const date = today.value;
  const day = profile.value.days[date];
  const streak = dailyStreak(profile.value, Date.now());
  return (
    <PageFrame screen="daily" title={t('daily.title')}>
      <p>{t('daily.rules', { date: formatDay(date) })}</p>
      {DAILY_GAMES.map((game) => {
        const isSaved = savedGames(game).some(({ info }) => info.daily === date && info.firstTry);
        const score = !isSaved && scoreOf(game, date);
        return (
          <a key={game.id} class="row daily-round" href={`#/daily/${game.id}`}>
            <img class="thumbnail" src={drawPortrait(stage, game.id)} alt="" style={{ '--tint': game.tint }} />
            <div>
              <h2>{game.title()}</h2>
              <span class="aside">{describeOptions(game, dailyRound(game, date).options)}</span>
            </div>
            {score ? (
              <b>{score}</b>
            ) : (
              <span class="button primary">{isSaved ? t('daily.continue') : t('daily.play')}</span>
            )}
          </a>
        );
      })}
      <div class="inline daily-totals">
        <Stat label={t('daily.streak')} id="streak">
          {t.rich('daily.days', { days: streak, small })}
        </Stat>
        <Stat label={day?.paid ? t('daily.paid') : t('daily.unpaid')}>
          {t.rich('daily.coins', { coins: PAY.daily, small })}
        </Stat>
        <Stat label={t('daily.next')}>{untilMidnight}</Stat>
        <button class="button" disabled={!day} onClick={() => void shareDay(date, streak)}>
          {t('daily.share')}
        </button>
      </div>
    </PageFrame>
  );
}

/** Midnight turns the setup over to the new day. A round under way stays with the date on which it began. */
export function DailyRound({ game }: { game: Game }) {
  const current = today.value;
  const date = useRef(current);
  if (currentScreen.value === 'setup') date.current = current;
  const plan = { game, daily: date.current, ...dailyRound(game, date.current) };
  return <GamePage key={plan.daily} plan={plan} onQuit={() => (location.hash = '#/daily')} />;
}
