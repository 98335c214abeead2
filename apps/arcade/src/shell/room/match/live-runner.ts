import { signal } from '@preact/signals';
import type { Command } from '@sundown/core';
import { loadSounds } from '../../../audio/audio.ts';
import type { Live, LiveView } from '../../../games/live.ts';
import { inputRouter } from '../../../input/router.ts';
import { stampOf } from '../../../input/stamp.ts';
import type { SeatStatus } from '../../../protocol/seat-report.ts';
import { createGameLoop, type GameLoop } from '../../runner/game-loop.ts';
import { loadPresentation } from '../../runner/presentations.ts';
import { createLiveAttempt, type LiveSetup } from './live-attempt.ts';

const LIVE = import.meta.glob<Live>('../../../games/*/live.ts', { import: 'live' });

/** Milliseconds for which a game may stand still before the player is told why. */
const HICCUP = 300;

export type LiveRunner = ReturnType<typeof createLiveRunner>;

/** Plays a game that a server runs. It stays at its setup until `hasBegun` and there is news of it, and never pauses. */
function createLiveRunner(setup: LiveSetup, hasBegun: () => boolean) {
  const { game, presentation, live } = setup;
  const attempt = createLiveAttempt(setup, {
    stepped: (time) => (loop.view.peek() as LiveView).stepped?.(time),
    leapt: () => loop.beginView(),
  });
  const { feed } = attempt;
  const loop = createGameLoop({
    game,
    presentation: { ...presentation, ...(live?.createView && { createView: live.createView }) },
    first: attempt,
    afterFrame,
  });
  const isStalled = signal(false);
  const statuses = signal<readonly SeatStatus[]>([]);
  let rehearsal: ((command: Command) => void) | undefined;
  let isCovered = false;
  let movedAt = 0;

  /** Gives the controls to the game or to its briefing, unless a menu needs them. */
  function routeInput(stamp: number) {
    loop.input.disconnect(stamp);
    if (isCovered || loop.stopped.aborted) return;
    if (loop.isRunning()) loop.input.connect(stamp);
    else if (rehearsal && loop.screen.peek() === 'setup') inputRouter.connect(rehearsal, stamp);
  }

  function afterFrame(_: unknown, now: number) {
    if (loop.screen.value === 'setup' && hasBegun() && !feed.isWaiting) {
      loop.present(attempt, 'playing');
      routeInput(now);
    }
    const { result } = feed.confirmed;
    if (result && loop.isRunning()) loop.end({ result }, now);
    if (!feed.isWaiting || !loop.isRunning()) movedAt = now;
    isStalled.value = now - movedAt > HICCUP;
    statuses.value = feed.statuses;
  }

  // A hidden tab hears of no release.
  const letGo = (event: Event) => document.hidden && inputRouter.releaseAll('', stampOf(event));
  addEventListener('visibilitychange', letGo, { capture: true, signal: loop.stopped });
  // Only now that the view is built, which takes a slow device seconds.
  attempt.attach();
  void loadSounds([...(presentation.laterSounds ?? []), 'badge']);

  return {
    ...(loop as GameLoop),
    /** True while the game stands still for want of news. */
    isStalled,
    statuses,

    /** Says whether a menu lies over the game. */
    setCovered(value: boolean, stamp: number) {
      if (value === isCovered) return;
      isCovered = value;
      routeInput(stamp);
    },

    /** Lets the briefing hear the controls, until the game begins. A command's `player` is a control's. */
    rehearse(listener: typeof rehearsal) {
      rehearsal = listener;
      if (loop.screen.peek() === 'setup' && !loop.stopped.aborted) routeInput(performance.now());
    },

    leave() {
      loop.stop();
      feed.close();
    },
  };
}

/** The runner leaves the game when `leaving` aborts. */
export async function loadLiveRunner(
  setup: Pick<LiveSetup, 'room' | 'match' | 'game' | 'isRanked'>,
  hasBegun: () => boolean,
  leaving: AbortSignal,
) {
  const { game } = setup;
  const [presentation, live] = await Promise.all([
    loadPresentation(game),
    LIVE[`../../../games/${game.id}/live.ts`]?.(),
  ]);
  await Promise.all([
    loadSounds([...presentation.sounds, 'countdown', 'go']),
    presentation.load?.(setup.match.options),
  ]);
  leaving.throwIfAborted();
  const runner = createLiveRunner({ ...setup, presentation, live }, hasBegun);
  leaving.addEventListener('abort', () => runner.leave());
  return runner;
}
