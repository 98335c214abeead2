import { useRef } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import type { Game } from '../../games/game.ts';
import { atSpeed, describeOptions } from '../../games/options.ts';
import { formatMeasure } from '../../games/words.ts';
import { PAY } from '../../profile/model/coins.ts';
import { dailyRound, dailyStreak } from '../../profile/model/daily.ts';
import { savedGames } from '../../profile/saves/saved-games.ts';
import { profile } from '../../profile/storage/store.ts';
import { drawPortrait } from '../../town/portraits.ts';
import { Stat } from '../../ui/stat.tsx';
import { stage } from '../display.ts';
import { GamePage } from '../game/game-page.tsx';
import { currentScreen } from '../hooks.ts';
import { shareText, site } from '../widgets/share.tsx';
import { nameOfDate, today, untilMidnight } from '../browser/today.ts';
import { Sheet } from './sheet.tsx';

/** Undefined until the round has been tried. */
function scoreOf(game: Game, date: string): string | undefined {
  const firstTry = profile.value.days[date]?.tries[game.id];
  if (!firstTry) return undefined;
  const { score, speed, finished } = firstTry;
  if (!finished) return 'Not finished';
  const measure = game.board(dailyRound(game, date).options);
  return score === undefined || !measure ? 'No score' : atSpeed(formatMeasure(measure, score), speed);
}

function shareDay(date: string, streak: number) {
  const lines = GAMES.map((game) => `${game.title()}: ${scoreOf(game, date) ?? 'not played'}`);
  return shareText([`Sundown Arcade daily, ${date}`, ...lines, `Streak: ${streak}`, `${site()}#/daily`].join('\n'));
}

export function DailyPage() {
  const date = today.value;
  const day = profile.value.days[date];
  const streak = dailyStreak(profile.value, Date.now());
  return (
    <Sheet screen="daily" title="Daily challenge">
      <p>One round of each game, the same for everyone on {nameOfDate(date)}. Only your first try counts.</p>
      {GAMES.map((game) => {
        const isSaved = savedGames(game).some(({ info }) => info.daily === date && info.firstTry);
        const score = !isSaved && scoreOf(game, date);
        return (
          <a key={game.id} class="row round" href={`#/daily/${game.id}`}>
            <img class="portrait" src={drawPortrait(stage, game.id)} alt="" style={{ '--tint': game.tint }} />
            <div>
              <h2>{game.title()}</h2>
              <span class="aside">{describeOptions(game, dailyRound(game, date).options)}</span>
            </div>
            {score ? <b>{score}</b> : <span class="button primary">{isSaved ? 'Continue' : 'Play'}</span>}
          </a>
        );
      })}
      <div class="inline tally">
        <Stat label="Streak" id="streak">
          {streak} <small>{streak === 1 ? 'day' : 'days'}</small>
        </Stat>
        <Stat label={day?.paid ? 'Paid today' : 'For all rounds'}>
          {PAY.daily} <small>coins</small>
        </Stat>
        <Stat label="Next in">{untilMidnight}</Stat>
        <button class="button" disabled={!day} onClick={() => void shareDay(date, streak)}>
          Share
        </button>
      </div>
    </Sheet>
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
