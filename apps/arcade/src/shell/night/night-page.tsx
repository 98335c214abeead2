import './night.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { loadSounds } from '../../audio/audio.ts';
import { loadNightGames } from '../../night/games.ts';
import { isOver, type Fixture, type NightGame } from '../../night/night.ts';
import { drawFixture } from '../../night/programme.ts';
import { goToLobby } from '../routing/navigation.ts';
import type { NightRoute } from '../routing/routes.ts';
import type { Plan } from '../runner/plan.ts';
import { createActions } from './actions.ts';
import { Ceremony } from './ceremony.tsx';
import { ChangePlayers, Gathering } from './gathering.tsx';
import { Pick } from './pick.tsx';
import { Round } from './round.tsx';
import { Standings } from './standings.tsx';
import { openNightStore, type LocalNight, type NightStore } from './stored-night.ts';
import { Vote } from './vote.tsx';
import { t } from './words.ts';

interface OpenNightProps {
  night: LocalNight;
  store: NightStore;
  games: readonly NightGame[];
  isDemo: boolean;
  /** True if it has just been started, and not found in storage. */
  isNew: boolean;
  onAgain(this: void): void;
}

type Step =
  | { page: 'standings'; isAfterGame?: boolean }
  | { page: 'players' | 'choice' }
  | { page: 'game'; plan: Plan };

const drawnFor = (night: LocalNight, games: readonly NightGame[]) =>
  night.chooser === 'drawn' ? drawFixture(night, games) : undefined;

/** Leads a night from game to game. The step is this tab's own, and all else is the stored night's. */
function OpenNight({ night, store, games, isDemo, isNew, onAgain }: OpenNightProps) {
  const actions = useMemo(() => createActions(store, night.id, games, isDemo), []);
  const stepInto = (latest?: LocalNight): Step =>
    latest?.next ? { page: 'game', plan: actions.planFor(latest, latest.next) } : { page: 'choice' };
  const [step, setStep] = useState<Step>(() => (isNew ? stepInto(night) : { page: 'standings' }));
  const toStandings = () => setStep({ page: 'standings' });

  function goOn(fixture: Fixture | undefined) {
    if (fixture) actions.choose(fixture);
    setStep(stepInto(store.night.peek()));
  }

  if (step.page === 'game') {
    const onDone = () => setStep({ page: 'standings', isAfterGame: true });
    const onQuit = () => {
      actions.putBack();
      toStandings();
    };
    return <Round {...{ night, onQuit, onDone }} plan={step.plan} onStale={toStandings} />;
  }
  if (isOver(night)) {
    // Only its button closes the night, so that a stray press of B loses nothing.
    const close = () => {
      store.set(undefined);
      goToLobby();
    };
    return (
      <Ceremony {...{ night, games, onAgain }} onBack={goToLobby}>
        <button class="button" onClick={close}>
          {t('leave')}
        </button>
      </Ceremony>
    );
  }
  if (step.page === 'players') return <ChangePlayers night={night} actions={actions} onDone={toStandings} />;
  if (step.page === 'choice') {
    const Choice = night.chooser === 'voted' ? Vote : Pick;
    return <Choice {...{ night, games }} onChosen={goOn} onBack={toStandings} />;
  }
  return (
    <Standings
      {...{ night, isDemo }}
      isAfterGame={step.page === 'standings' && step.isAfterGame === true}
      onNext={() => goOn(drawnFor(night, games))}
      onPlayers={() => setStep({ page: 'players' })}
      onEnd={() => actions.end(night)}
    />
  );
}

function NightPage({ route: { seed, demo = false }, games }: { route: NightRoute; games: readonly NightGame[] }) {
  const [store] = useState(() => openNightStore(demo));
  /** The night before, whose players are still seated for another. */
  const [last, setLast] = useState<LocalNight>();
  const [started, setStarted] = useState<string>();
  const night = store.night.value;
  useLayoutEffect(() => {
    void loadSounds(['ready', 'coin']);
    addEventListener('storage', store.refresh);
    return () => removeEventListener('storage', store.refresh);
  }, [store]);

  function start(begun: LocalNight) {
    setStarted(begun.id);
    store.set({ ...begun, next: drawnFor(begun, games) });
  }

  function again() {
    setLast(night);
    store.set(undefined);
  }

  if (!night) return <Gathering {...{ games, seed, last }} isDemo={demo} onStart={start} />;
  return (
    <OpenNight key={night.id} {...{ night, store, games }} isDemo={demo} isNew={started === night.id} onAgain={again} />
  );
}

/** Fetches every game's rules first, since they say how long a game takes and who won it. */
export async function loadNightPage() {
  const games = await loadNightGames();
  return ({ route }: { route: NightRoute }) => <NightPage route={route} games={games} />;
}
