import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatNumber } from '../../messages/format.ts';
import { CHOOSERS, HANDICAPS, LENGTHS, seatPlayers, type Night, type NightGame } from '../../night/night.ts';
import { lengthFor } from '../../night/programme.ts';
import { standingsOf } from '../../night/standings.ts';
import { newId } from '../../profile/model/schema.ts';
import { hasOpenNight } from '../../profile/saves/open-night.ts';
import { Choices } from '../../ui/choices.tsx';
import { dockRef } from '../browser/display.ts';
import { useFocus } from '../browser/hooks.ts';
import { useNightScene } from '../lobby/use-night-scene.ts';
import { goToLobby } from '../routing/navigation.ts';
import { newSeed } from '../runner/plan.ts';
import { nameOf } from '../seats/describe.ts';
import { joinedFriends, rememberFriends } from '../seats/friends.ts';
import { cycle, NO_LIMITS, peopleOf, type Occupants } from '../seats/occupants.ts';
import { SeatPicker } from '../seats/seat-picker.tsx';
import type { NightActions } from './actions.ts';
import {
  castNewcomer,
  controllersOf,
  demoOccupants,
  filledUp,
  occupantsOf,
  playersOf,
  type Handicaps,
} from './line-up.ts';
import type { LocalNight } from './stored-night.ts';
import { NightTitle, StreetPage } from './street-page.tsx';
import { t } from './words.ts';

/** Somebody must be able to sit down, so computers can't take every seat. */
const LIMITS = { ...NO_LIMITS, computers: { fewest: 0, most: NO_LIMITS.seats - 1 } };

function useLineUp(night: LocalNight | undefined, isDemo = false) {
  const [occupants, setOccupants] = useState(() =>
    isDemo ? demoOccupants() : night ? occupantsOf(night) : joinedFriends(),
  );
  const [handicaps, setHandicaps] = useState<Handicaps>(() =>
    Object.fromEntries(night?.players.map(({ id, handicap }) => [id, handicap]) ?? []),
  );
  return {
    occupants,
    setOccupants(this: void, next: Occupants) {
      rememberFriends(next);
      setOccupants(next);
    },
    handicaps,
    stepHandicap: (id: string, by: number) =>
      setHandicaps((before) => ({ ...before, [id]: cycle(HANDICAPS, before[id] ?? 0, by) })),
  };
}

interface LineUpPageProps {
  title: string;
  note: string | undefined;
  lineUp: ReturnType<typeof useLineUp>;
  /** By seat, once the night has begun. */
  points?: readonly number[];
  /** Nobody can join a demo. */
  isFixed?: boolean;
  onBack?(this: void): void;
  children: ComponentChildren;
}

function LineUpPage({ title, note, lineUp, points, isFixed, onBack, children }: LineUpPageProps) {
  const { occupants, handicaps, stepHandicap } = lineUp;
  const figures = occupants.map(({ id, seat }) => ({ id, character: seat.character, points: 0, place: 1 }));
  useNightScene(useMemo(() => ({ phase: 'join', figures }), [occupants]));

  function extra(seat: number) {
    const occupant = occupants[seat];
    const handicap = handicaps[occupant.id] ?? 0;
    return (
      <>
        {points && <b class="points-so-far">{t('points', { points: points[seat] })}</b>}
        {occupant.player && (
          <button
            class={handicap > 0 ? 'handicap given' : 'handicap'}
            aria-label={t('handicap.label', { name: nameOf(occupant), points: handicap })}
            onClick={() => stepHandicap(occupant.id, 1)}
          >
            {t('handicap', { points: handicap })}
          </button>
        )}
      </>
    );
  }

  return (
    <StreetPage onBack={onBack ?? goToLobby}>
      <NightTitle title={title} onBack={onBack} />
      <section class="panel dock bottom gathering" ref={dockRef} aria-labelledby="title">
        <div class="scrolls">
          <p class={note ? 'aside' : 'aside invitation'}>{note ?? t('invitation')}</p>
          {!isFixed && (
            <SeatPicker
              size="large"
              limits={LIMITS}
              occupants={occupants}
              onChange={lineUp.setOccupants}
              extra={(seat) => (points ?? occupants[seat].player) && extra(seat)}
              onStep={(seat, by) => stepHandicap(occupants[seat].id, -by)}
            />
          )}
        </div>
        <footer>{children}</footer>
      </section>
    </StreetPage>
  );
}

interface GatheringProps {
  games: readonly NightGame[];
  /** Undefined for a new one. */
  seed: number | undefined;
  isDemo: boolean;
  /** The night that has just ended. */
  last: LocalNight | undefined;
  onStart(this: void, night: LocalNight): void;
}

function noteFor(occupants: Occupants, isDemo: boolean) {
  if (isDemo) return t('invitation.demo');
  if (hasOpenNight()) return t('unreadable');
  return occupants.length === 1 && peopleOf(occupants).length === 1 ? t('invitation.alone') : undefined;
}

/** Where a night begins: who plays, for how long, and how the games are chosen. */
export function Gathering({ games, seed, isDemo, last, onStart }: GatheringProps) {
  const lineUp = useLineUp(last, isDemo);
  const [minutes, setMinutes] = useState<number>(LENGTHS[0]);
  const [chooser, setChooser] = useState<Night['chooser']>(last?.chooser ?? 'drawn');
  const occupants = isDemo ? lineUp.occupants : filledUp(lineUp.occupants);
  const players = playersOf(occupants, lineUp.handicaps);
  const length = lengthFor(minutes, games, players);

  function start() {
    const controllers = controllersOf(players, occupants);
    onStart({ id: newId(), seed: seed ?? newSeed(), chooser, length, players, absent: [], played: [], controllers });
  }

  return (
    <LineUpPage title={t('title')} note={noteFor(lineUp.occupants, isDemo)} lineUp={lineUp} isFixed={isDemo}>
      <Choices
        label={t('minutes', { games: length })}
        choices={LENGTHS.map((value) => ({ value, label: formatNumber(value) }))}
        value={minutes}
        onChange={setMinutes}
      />
      {!isDemo && (
        <Choices
          label={t('chooser')}
          choices={CHOOSERS.map((value) => ({ value, label: t(`chooser.${value}`) }))}
          value={chooser}
          onChange={setChooser}
        />
      )}
      <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={start}>
        {t('play')}
      </button>
    </LineUpPage>
  );
}

interface ChangePlayersProps {
  night: LocalNight;
  actions: NightActions;
  onDone(this: void): void;
}

/** Lets people join and leave between games. Going back keeps the changes too, as the cards have shown them as made. */
export function ChangePlayers({ night, actions, onDone }: ChangePlayersProps) {
  const lineUp = useLineUp(night);
  const seated = seatPlayers(night, playersOf(lineUp.occupants, lineUp.handicaps));

  function done() {
    actions.seat(filledUp(lineUp.occupants), lineUp.handicaps);
    onDone();
  }

  return (
    <LineUpPage
      title={t('players.title')}
      note={t('players.note')}
      lineUp={{ ...lineUp, setOccupants: (next) => lineUp.setOccupants(castNewcomer(night, lineUp.occupants, next)) }}
      points={standingsOf(seated).map(({ points }) => points)}
      onBack={done}
    >
      <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={done}>
        {t('players.done')}
      </button>
    </LineUpPage>
  );
}
