import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { loadSounds } from '../../audio/audio.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { MuteButton } from '../buttons.tsx';
import { crash } from '../crash.ts';
import { useBack, useScreen } from '../hooks.ts';
import { goToLobby } from '../navigation.ts';
import { PauseReason } from '../runner/interruptions.ts';
import type { Plan } from '../runner/round.ts';
import { createRunner, type Runner } from '../runner/runner.ts';
import { CountIn } from '../../ui/count-in.tsx';
import { HudLayer } from './hud-layer.tsx';
import { useMashGuard } from './mash-guard.ts';
import { PauseMenu } from './pause-menu.tsx';
import { Results } from './results.tsx';
import { Setup } from './setup.tsx';
import './game.css';

/** The share of the progress bar that the game's code stands for; its sounds are the rest. */
const CODE_SHARE = 0.5;

function useRunner(plan: Plan) {
  const runner = useSignal<Runner | undefined>(undefined);
  const progress = useSignal(0.1);
  useLayoutEffect(() => {
    let hasLeft = false;
    async function load() {
      const presentation = await plan.game.load();
      await loadSounds(
        [...presentation.sounds, 'countdown', 'go', 'record', 'badge', 'coin'],
        (share) => (progress.value = CODE_SHARE + share * (1 - CODE_SHARE)),
      );
      if (!hasLeft) runner.value = createRunner(plan, presentation);
    }
    load().catch(crash);
    return () => {
      hasLeft = true;
      runner.value?.leave();
    };
  }, []);
  return { runner: runner.value, progress };
}

export function GamePage({ plan }: { plan: Plan }) {
  const { runner, progress } = useRunner(plan);
  const screen = runner?.screen.value ?? 'setup';
  const guard = useMashGuard(() => runner?.resultsDue() ?? Infinity);
  useScreen(screen, plan.game.title);
  useBack((stamp) => {
    if (screen === 'playing') runner?.pause(PauseReason.player, stamp);
    else if (screen === 'paused') runner?.resume(stamp);
    else goToLobby();
  });

  return (
    <div class={`game-page ${plan.game.id}`} onClickCapture={screen === 'results' ? guard : undefined}>
      {screen === 'setup' && <Setup plan={plan} runner={runner} progress={progress} />}
      {runner && screen !== 'setup' && <HudLayer runner={runner} title={plan.game.title} />}
      {runner && screen === 'playing' && <CountIn word={runner.countIn} />}
      {plan.demo && screen === 'playing' && <p class="banner label">Demo</p>}
      {runner && screen === 'paused' && <PauseMenu runner={runner} reason={runner.pauseReason.value} />}
      {runner && screen === 'results' && <Results plan={plan} runner={runner} />}
      <div class="corner top right">
        {screen === 'playing' && (
          <button
            class="panel icon-button"
            aria-label="Pause"
            onClick={(event) => runner?.pause(PauseReason.player, event.timeStamp)}
          >
            <Glyph name="pause" />
          </button>
        )}
        <MuteButton />
      </div>
    </div>
  );
}
