import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { findGame } from '../../games/index.ts';
import { formatList, formatNumber, formatSigned } from '../../messages/format.ts';
import { countsDouble } from '../../night/night.ts';
import { championsOf, POINTS, pointsFor, standingsOf } from '../../night/standings.ts';
import { announce } from '../../ui/announce.ts';
import { dockRef } from '../browser/display.ts';
import { useFocus } from '../browser/hooks.ts';
import { useNightScene } from '../lobby/use-night-scene.ts';
import { goToLobby } from '../routing/navigation.ts';
import { partyOf } from '../seats/occupants.ts';
import { usePresses } from '../seats/use-presses.ts';
import { BackButton } from '../widgets/buttons.tsx';
import { Confirm } from '../widgets/confirm.tsx';
import { savedRound } from './actions.ts';
import { nameOfPlayer, occupantsOf } from './line-up.ts';
import { Progress } from './progress.tsx';
import type { LocalNight } from './stored-night.ts';
import { NameTags, sceneOf, StreetPage } from './street-page.tsx';
import { StandingsTable } from './table.tsx';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

/** Milliseconds for which the old standings show, with what each has gained. */
const BEFORE_COUNTING = 1100;
/** Milliseconds for the rows to slide, the stacks to grow, and everyone to find their name. */
const COUNTING = 2000;
const DEMO_WAIT = 6000;

interface StandingsProps {
  night: LocalNight;
  isDemo: boolean;
  /** The points of the last game are then seen to come in. */
  isAfterGame: boolean;
  onNext(this: void): void;
  onPlayers(this: void): void;
  onEnd(this: void): void;
}

function describeLead(night: LocalNight): string {
  const leaders = championsOf(night);
  const names = formatList(leaders.map(({ player }) => nameOfPlayer(player)));
  return t('standings.lead', { count: leaders.length, names, points: leaders[0].points });
}

function noteFor(night: LocalNight, isBegun: boolean): string {
  if (isBegun) return t('standings.begun', { game: findGame(night.next!.game)!.title() });
  if (countsDouble(night, night.played.length)) return t('standings.last');
  return t('standings.scale', { points: formatList(POINTS.slice(0, night.players.length).map(formatNumber)) });
}

/** The page between games. */
export function Standings({ night, isDemo, isAfterGame, onNext, onPlayers, onEnd }: StandingsProps) {
  const { played, players, length } = night;
  const [isCounted, setCounted] = useState(!isAfterGame);
  const [isSettled, setSettled] = useState(!isAfterGame);
  const [isEnding, setEnding] = useState(false);
  const before = standingsOf(night, played.length - Number(isAfterGame));
  const shown = isCounted ? standingsOf(night) : before;
  const scene = useNightScene(useMemo(() => sceneOf('standings', shown), [night, isCounted]));
  const isBegun = useMemo(() => savedRound(night) !== undefined, [night]);
  const next = useFocus<HTMLButtonElement>();
  useDelay(BEFORE_COUNTING, !isCounted, () => setCounted(true));
  useDelay(COUNTING, isCounted, () => setSettled(true));
  useDelay(DEMO_WAIT, isDemo, onNext);
  useLayoutEffect(() => {
    if (isAfterGame) announce(describeLead(night));
  }, []);

  usePresses(partyOf(occupantsOf(night)), (seat, role) => {
    if (role !== 'action' || document.activeElement !== next.current) return false;
    scene.react(seat);
    // With six hands on buttons one is always pressing, so these wait until the rows have moved.
    if (isSettled) onNext();
    return true;
  });

  return (
    <StreetPage onBack={goToLobby}>
      <NameTags scene={scene} names={players.map(nameOfPlayer)} />
      <section class="panel dock night-standings" ref={dockRef} aria-labelledby="title">
        <header>
          <BackButton />
          <h1 id="title">{t('standings')}</h1>
          <span class="label">
            {played.length > 0
              ? t('standings.after', { number: played.length, length })
              : t('standings.start', { length })}
          </span>
        </header>
        <div class="scrolls" tabIndex={0} role="group" aria-labelledby="title">
          <Progress night={night} />
          <StandingsTable
            standings={shown}
            from={before}
            gained={
              played.length > 0
                ? (seat) => formatSigned(pointsFor(night, played.length - 1, players[seat].id))
                : undefined
            }
          />
          <p class="aside">{noteFor(night, isBegun)}</p>
        </div>
        <footer>
          <button class="button primary" ref={next} onClick={() => (isCounted ? onNext() : setCounted(true))}>
            {t(isBegun ? 'continue' : countsDouble(night, played.length) ? 'next.last' : 'next')}
          </button>
          {!isDemo && (
            <>
              <button class="button" disabled={isBegun} onClick={onPlayers}>
                {t('players')}
              </button>
              <button class="button" onClick={() => setEnding(true)}>
                {t('end')}
              </button>
            </>
          )}
        </footer>
      </section>
      {isEnding && (
        <Confirm
          title={t('end.title')}
          text={t('end.text', { played: played.length })}
          action={t('end')}
          onConfirm={onEnd}
          onClose={() => setEnding(false)}
        />
      )}
    </StreetPage>
  );
}
