import { useLayoutEffect, useState } from 'preact/hooks';
import { completeOptions } from '../../games/options.ts';
import { isBegun } from '../../profile/saves/saved-games.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { useFocus } from '../browser/hooks.ts';
import { GamePage } from '../game/game-page.tsx';
import { RefusalMessage } from '../pages/errors.tsx';
import { goAgain } from '../routing/navigation.ts';
import { parseRoute, type GameRoute, type TrackRoute } from '../routing/routes.ts';
import { savedFor, type Plan } from '../runner/plan.ts';
import { game, lesson } from './find-lesson.ts';
import { t } from './words.ts';

function planFor({ options }: GameRoute | TrackRoute, onSkip: () => void): Plan {
  const kept = Object.fromEntries(lesson.keptOptions.map((key) => [key, options[key]]));
  return {
    game: { ...game, title: lesson.title, seats: () => lesson.seats, loadRules: async () => lesson.rules },
    options: completeOptions(game, kept),
    isTest: true,
    lesson: lesson.presentation,
    onResult: (result) => lesson.isSkipped(result) && onSkip(),
  };
}

function Onward({ onRace }: { onRace(this: void): void }) {
  return (
    <>
      <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={onRace}>
        {t('race')}
      </button>
      <button class="button" onClick={goAgain}>
        {t('again')}
      </button>
    </>
  );
}

function Lesson({ setup, hash }: { setup: GameRoute | TrackRoute; hash: string }) {
  const toSetup = () => location.replace(hash);
  const [plan, setPlan] = useState(() => planFor(setup, toSetup));
  useLayoutEffect(() => {
    if (!settings.peek().knowsOfLesson) changeSettings({ knowsOfLesson: true });
  }, []);

  function race() {
    // The setup asks before a saved game is replaced, and opens a player's track.
    if (setup.page === 'track' || savedFor(setup).some(isBegun)) return toSetup();
    history.replaceState(null, '', hash);
    setPlan({ ...setup, startsAtOnce: true });
  }

  if (!plan.lesson) return <GamePage key="race" plan={plan} />;
  return <GamePage plan={plan} onQuit={toSetup} onward={<Onward onRace={race} />} />;
}

/** Its query is that of the setup that it came from, and leads back to. */
export function LessonPage() {
  const [hash] = useState(() => location.hash.replace(/lesson\/?/, game.id));
  const setup = parseRoute(hash);
  if (setup.page === 'game' || setup.page === 'track') return <Lesson setup={setup} hash={hash} />;
  return <RefusalMessage reason={setup.page === 'refused' ? setup.reason : ''} />;
}
