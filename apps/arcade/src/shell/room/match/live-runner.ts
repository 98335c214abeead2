import { loadSounds } from '../../../audio/audio.ts';
import { createGameLoop } from '../../runner/game-loop.ts';
import { loadPresentation } from '../../runner/presentations.ts';
import { createLiveAttempt, type LiveSetup } from './live-attempt.ts';

export type LiveRunner = ReturnType<typeof createLiveRunner>;

/** Plays a game that a server runs. It stays at its setup until `hasBegun` and there is news of it. */
function createLiveRunner(setup: LiveSetup, hasBegun: () => boolean) {
  const { game, presentation } = setup;
  const attempt = createLiveAttempt(setup);
  const { feed } = attempt;
  const loop = createGameLoop({ game, presentation, first: attempt, afterFrame });

  function afterFrame(_: unknown, now: number) {
    if (loop.screen.value === 'setup' && hasBegun() && !feed.isWaiting) {
      loop.present(attempt, 'playing');
      loop.input.connect(now);
    }
    const { result } = feed.confirmed;
    if (result && loop.isRunning()) loop.end({ result }, now);
  }

  // Only now that the view is built, which takes a slow device seconds.
  attempt.attach();
  void loadSounds([...(presentation.laterSounds ?? []), 'badge']);

  return {
    ...loop,
    leave() {
      loop.stop();
      feed.close();
    },
  };
}

/** The runner leaves the game when `signal` aborts. */
export async function loadLiveRunner(
  setup: Omit<LiveSetup, 'presentation'>,
  hasBegun: () => boolean,
  signal: AbortSignal,
) {
  const presentation = await loadPresentation(setup.game);
  await loadSounds([...presentation.sounds, 'countdown', 'go']);
  signal.throwIfAborted();
  const runner = createLiveRunner({ ...setup, presentation }, hasBegun);
  signal.addEventListener('abort', () => runner.leave());
  return runner;
}
