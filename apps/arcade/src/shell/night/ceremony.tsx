import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatList, formatPlace } from '../../messages/format.ts';
import { awardsOf, BEST_GAME, type Award } from '../../night/awards.ts';
import type { Night, NightGame } from '../../night/night.ts';
import { championsOf, standingsOf } from '../../night/standings.ts';
import { useFrames } from '../../ui/use-frames.ts';
import { dockRef } from '../browser/display.ts';
import { useFocus } from '../browser/hooks.ts';
import { useMashGuard } from '../game/mash-guard.ts';
import { useNightScene } from '../lobby/use-night-scene.ts';
import { nameOfPlayer } from './line-up.ts';
import { sceneOf, StreetPage } from './street-page.tsx';
import { StandingsTable } from './table.tsx';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

/** Milliseconds for which the champion has the street to themselves, before the awards. */
const IN_THE_SPOTLIGHT = 4500;

function AwardLine({ award: { game: gameId, id, value }, games }: { award: Award; games: readonly NightGame[] }) {
  const game = games.find((other) => other.id === gameId);
  const isBestGame = id === BEST_GAME;
  const { phrase } = game && !isBestGame ? game.messages : t;
  const values = { value, ...(isBestGame && { place: formatPlace(value), game: game?.title() }) };
  return (
    <small class="award">
      <b>{phrase({ id: `award.${id}` })}</b> {phrase({ id: `award.${id}.text`, values })}
    </small>
  );
}

interface CeremonyProps {
  night: Night;
  games: readonly NightGame[];
  /** Undefined for somebody who can't ask for another night. */
  onAgain: (() => void) | undefined;
  onBack(this: void): void;
  /** The footer's other buttons. */
  children: ComponentChildren;
}

export function Ceremony({ night, games, onAgain, onBack, children }: CeremonyProps) {
  const standings = standingsOf(night);
  const champions = championsOf(night);
  const awards = useMemo(() => awardsOf(night, games), [night]);
  const scene = useNightScene(useMemo(() => sceneOf('champion', standings), [night]));
  const [stage, setStage] = useState<'suspense' | 'crowned' | 'awards'>('suspense');
  const isOver = stage === 'awards';
  const first = useFocus<HTMLButtonElement>(isOver);
  const shownAt = useMemo(() => performance.now(), [isOver]);
  const guard = useMashGuard(() => shownAt);
  const names = formatList(champions.map(({ player }) => nameOfPlayer(player)));
  const headline = t('champion', { count: champions.length, names });
  const isByWins = standings.some(({ wins, points }) => points === champions[0].points && wins < champions[0].wins);
  useFrames(() => stage === 'suspense' && scene.isRevealed() && setStage('crowned'));
  useDelay(IN_THE_SPOTLIGHT, stage === 'crowned', () => setStage('awards'));

  return (
    <StreetPage screen={isOver ? 'champion' : 'night'} onBack={isOver ? onBack : () => setStage('awards')}>
      {isOver ? (
        <section
          class="panel dock night-awards"
          ref={dockRef}
          role="dialog"
          aria-labelledby="title"
          onClickCapture={guard}
        >
          <header>
            <h1 id="title">{headline}</h1>
          </header>
          <div class="scrolls" tabIndex={0} role="group" aria-labelledby="title">
            {isByWins && <p class="aside">{t('champion.byWins')}</p>}
            <StandingsTable
              standings={standings}
              detail={(seat) => awards[seat] && <AwardLine award={awards[seat]} games={games} />}
            />
          </div>
          <footer>
            {onAgain && (
              <button class="button primary" ref={first} onClick={onAgain}>
                {t('again')}
              </button>
            )}
            {children}
          </footer>
        </section>
      ) : (
        <>
          <h1 class={`proclamation outlined ${stage}`} aria-live="polite">
            {stage === 'crowned' ? headline : t('suspense')}
          </h1>
          <div class="corner top left">
            <button class="button" onClick={() => setStage('awards')}>
              {t('skip')}
            </button>
          </div>
        </>
      )}
    </StreetPage>
  );
}
