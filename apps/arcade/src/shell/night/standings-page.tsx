import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatList, formatNumber, formatSigned } from '../../messages/format.ts';
import { countsDouble, type Night } from '../../night/night.ts';
import { championsOf, POINTS, pointsFor, standingsOf } from '../../night/standings.ts';
import { announce } from '../../ui/announce.ts';
import { dockRef } from '../browser/display.ts';
import { useNightScene } from '../lobby/use-night-scene.ts';
import { goToLobby } from '../routing/navigation.ts';
import { BackButton } from '../widgets/buttons.tsx';
import { nameOfPlayer } from './line-up.ts';
import { Progress } from './progress.tsx';
import { NameTags, sceneOf, StreetPage } from './street-page.tsx';
import { StandingsTable } from './table.tsx';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

/** Milliseconds for which the old standings show, with what each has gained. */
const BEFORE_COUNTING = 1100;

function describeLead(night: Night): string {
  const leaders = championsOf(night);
  const names = formatList(leaders.map(({ player }) => nameOfPlayer(player)));
  return t('standings.lead', { count: leaders.length, names, points: leaders[0].points });
}

function describeStakes(night: Night): string {
  if (countsDouble(night, night.played.length)) return t('standings.last');
  return t('standings.scale', { points: formatList(POINTS.slice(0, night.players.length).map(formatNumber)) });
}

/** Shows the standings in the street. After a game, its points are seen to come in. */
export function useCount(night: Night, isAfterGame: boolean) {
  const [isCounted, setCounted] = useState(!isAfterGame);
  const before = standingsOf(night, night.played.length - Number(isAfterGame));
  const shown = isCounted ? standingsOf(night) : before;
  const scene = useNightScene(useMemo(() => sceneOf('standings', shown), [night, isCounted]));
  const finish = () => setCounted(true);
  useDelay(BEFORE_COUNTING, !isCounted, finish);
  useLayoutEffect(() => {
    if (isAfterGame) announce(describeLead(night));
  }, []);
  return { night, scene, before, shown, isCounted, finish };
}

interface StandingsPageProps {
  count: ReturnType<typeof useCount>;
  /** In place of what the next game is worth. */
  note?: string;
  /** What goes with a seat's name. */
  detail?(this: void, seat: number): ComponentChildren;
  onBack?(this: void): void;
  /** The footer. */
  children: ComponentChildren;
}

/** The page between games. */
export function StandingsPage({ count, note, detail, onBack, children }: StandingsPageProps) {
  const { night, scene, before, shown } = count;
  const { played, players, length } = night;
  const gained = (seat: number) => formatSigned(pointsFor(night, played.length - 1, players[seat].id));
  return (
    <StreetPage onBack={onBack ?? goToLobby}>
      <NameTags scene={scene} names={players.map(nameOfPlayer)} />
      <section class="panel dock night-standings" ref={dockRef} aria-labelledby="title">
        <header>
          <BackButton onBack={onBack} />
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
            detail={detail}
            gained={played.length > 0 ? gained : undefined}
          />
          <p class="aside">{note ?? describeStakes(night)}</p>
        </div>
        <footer>{children}</footer>
      </section>
    </StreetPage>
  );
}
