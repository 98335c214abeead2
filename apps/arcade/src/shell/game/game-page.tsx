import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { loadSounds } from '../../audio/audio.ts';
import { openCustomTrack, withRules } from '../../games/game.ts';
import { STEP } from '../../games/contract.ts';
import { stampOf } from '../../input/stamp.ts';
import { t } from '../../messages/game-screens.ts';
import { CountIn } from '../../ui/count-in.tsx';
import { Glyph } from '../../ui/glyph.tsx';
import { MuteButton } from '../widgets/buttons.tsx';
import { useBack, useScreen } from '../browser/hooks.ts';
import { useLoaded } from '../routing/lazy.tsx';
import { goToLobby } from '../routing/navigation.ts';
import { CoinCounter } from '../widgets/coin-counter.tsx';
import type { Plan } from '../runner/plan.ts';
import { loadPresentation } from '../runner/presentations.ts';
import { createRunner, type Runner } from '../runner/runner.ts';
import { seatFriends } from '../seats/line-up.ts';
import { readyTrack } from '../tracks/ready.ts';
import { ShareDialog } from '../widgets/share.tsx';
import { HudLayer } from './hud-layer.tsx';
import { useMashGuard } from './mash-guard.ts';
import { PauseMenu } from './pause-menu.tsx';
import { ReplayBar } from './replay-bar.tsx';
import { Results } from './results.tsx';
import { Setup } from './setup.tsx';
import './game.css';

/** The share of the progress bar that the game's code stands for; its sounds are the rest. */
const CODE_SHARE = 0.5;

function useRunner(plan: Plan) {
  const progress = useSignal(0.1);
  const runner = useLoaded(async (signal) => {
    const track = plan.isTest ? openCustomTrack(plan.game, plan.options) : readyTrack(plan.game, plan.options, signal);
    const [game, presentation] = await Promise.all([
      withRules(plan.game),
      plan.lesson ?? loadPresentation(plan.game),
      track,
    ]);
    const sounds = loadSounds(
      [...presentation.sounds, 'countdown', 'go'],
      (share) => (progress.value = CODE_SHARE + share * (1 - CODE_SHARE)),
    );
    await Promise.all([sounds, presentation.load?.(plan.options)]);
    signal.throwIfAborted();
    const created = createRunner({ ...plan, ...seatFriends(plan), game, presentation });
    signal.addEventListener('abort', () => created.leave());
    if (plan.replay || plan.isTest || plan.startsAtOnce) created.play();
    return created;
  });
  return { runner, progress };
}

interface GamePageProps {
  plan: Plan;
  /** The way back to the page that led here, where that is not the lobby. */
  onQuit?(this: void): void;
  /** What a games night or a ranked game shows in place of the setup. The runner is undefined while the game loads. */
  card?(this: void, runner: Runner | undefined): ComponentChildren;
  /** In place of the results' Play again. */
  onward?: ComponentChildren;
  /** In place of the pause button. */
  children?: ComponentChildren;
}

export function GamePage({ plan, onQuit, card, onward, children }: GamePageProps) {
  const { runner, progress } = useRunner(plan);
  const screen = runner?.screen.value ?? 'setup';
  const quit = onQuit ?? goToLobby;
  const info = runner?.attempt.value.info;
  const isPractice = info?.daily && !info.firstTry;
  const isTestDrive = plan.isTest && !plan.lesson;
  const banner = plan.demo ? t('play.demo') : isTestDrive ? t('play.test') : isPractice && t('play.practice');
  const guard = useMashGuard(() => runner?.resultsDue() ?? Infinity);
  useScreen(plan.night && screen === 'setup' ? 'night' : screen, plan.game.title());
  useBack((stamp) => {
    if (isTestDrive) quit();
    else if (screen === 'playing') runner?.pause(stamp);
    else if (screen === 'paused') runner?.resume(stamp);
    else quit();
  });

  return (
    <div class={`game-page ${plan.game.id}`} onClickCapture={screen === 'results' ? guard : undefined}>
      {screen === 'setup' &&
        (card?.(runner) ?? <Setup plan={plan} runner={runner} progress={progress} onQuit={onQuit} />)}
      {runner && screen !== 'setup' && <HudLayer runner={runner} title={plan.game.title()} />}
      {runner && screen === 'playing' && <CountIn word={runner.countIn} />}
      {runner && plan.replay && screen === 'playing' && (
        <ReplayBar runner={runner} duration={plan.replay.steps * STEP} />
      )}
      {banner && screen === 'playing' && <p class="banner label">{banner}</p>}
      {runner && screen === 'paused' && <PauseMenu runner={runner} onQuit={quit} />}
      {runner && screen === 'results' && <Results {...{ plan, runner, onQuit, onward }} />}
      <div class="corner top right">
        {children}
        {screen === 'playing' && !children && (
          <button
            class="panel icon-button"
            aria-label={t('play.pause')}
            onClick={(event) => runner?.pause(stampOf(event))}
          >
            <Glyph name="pause" />
          </button>
        )}
        {screen === 'results' && runner?.attempt.value.saver && <CoinCounter />}
        <MuteButton />
      </div>
      <ShareDialog />
    </div>
  );
}
