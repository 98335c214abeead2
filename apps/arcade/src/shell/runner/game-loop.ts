import { batch, signal } from '@preact/signals';
import { holdLoops, playMusic, setMusicMood, stopLoops } from '../../audio/audio.ts';
import type { Game } from '../../games/game.ts';
import type { Presentation, Screen } from '../../games/presentation.ts';
import { createCountIn } from '../../ui/count-in.tsx';
import { takeCanvas, type CanvasOwner } from '../browser/display.ts';
import { createGameInput } from './game-input.ts';
import type { Outcome, Playable } from './playable.ts';
import { createViewHolder } from './view-holder.ts';

interface LoopSetup<Attempt> {
  game: Pick<Game, 'countIn'>;
  presentation: Presentation;
  first: Attempt;
  /** Runs after each frame that is drawn, and even if the view has failed. */
  afterFrame(this: void, confirmedEvents: readonly unknown[], now: number): void;
}

/** What a page reads of a loop. */
export type GameLoop = Omit<ReturnType<typeof createGameLoop<Playable>>, 'present'>;

/** Plays any feed on the canvas, which it takes over at once. Whoever makes it says when a game starts and ends. */
export function createGameLoop<Attempt extends Playable>({
  game,
  presentation,
  first,
  afterFrame,
}: LoopSetup<Attempt>) {
  const screen = signal<Screen>('setup');
  const attempt = signal(first);
  const outcome = signal<Outcome | undefined>(undefined);
  /** Play time at the last frame. */
  const time = signal(0);
  /** How fast a replay is being watched; 0 holds it. */
  const replaySpeed = signal(1);
  const countIn = createCountIn();
  const listening = new AbortController();
  const input = createGameInput(attempt, listening.signal);
  const views = createViewHolder(presentation, attempt, screen);
  let resultsDue = Infinity;
  /** A paused game is drawn just once. */
  let isPauseDrawn = false;

  /** Runs the rules up to `now`. */
  function advance(now: number) {
    const { feed } = attempt.value;
    const advanced = feed.frame(now);
    time.value = feed.time;
    if (game.countIn && !outcome.value && !views.view.peek().countsIn) countIn.update(game.countIn - feed.time);
    return advanced;
  }

  const owner: CanvasOwner = {
    controls: input.controlsInPlay,
    frame({ now, mustRedraw, ...frame }) {
      input.readPads(now);
      const isPaused = screen.value === 'paused';
      if (isPaused && isPauseDrawn && !mustRedraw) return;
      isPauseDrawn = isPaused;
      const { confirmedEvents = [], ...news } = screen.value === 'setup' || isPaused ? {} : advance(now);
      if (outcome.value && views.view.peek().outro?.isOver()) resultsDue = Math.min(resultsDue, now);
      if (now >= resultsDue) screen.value = 'results';
      const elapsed = isPaused ? 0 : frame.elapsed * (outcome.value ? 1 : replaySpeed.value);
      try {
        views.draw({ ...frame, elapsed }, news);
      } finally {
        afterFrame(confirmedEvents, now);
      }
    },
    dispose: views.dispose,
  };

  function playTheme() {
    const { music } = presentation;
    playMusic(typeof music === 'function' ? music(attempt.peek().play.options) : music);
  }

  stopLoops();
  views.begin();
  takeCanvas(owner);
  playTheme();

  return {
    presentation,
    screen,
    attempt,
    view: views.view,
    outcome,
    time,
    replaySpeed,
    countIn: countIn.word,
    input,
    /** Aborts when the loop is stopped. */
    stopped: listening.signal,
    isRunning: () => screen.value === 'playing' && !outcome.value,
    resultsDue: () => resultsDue,

    /** Puts an attempt on the screen, with no input connected. */
    present(this: void, next: Attempt, nextScreen: Screen) {
      input.disconnect(performance.now());
      stopLoops();
      holdLoops(replaySpeed.value === 0);
      setMusicMood('normal');
      batch(() => {
        attempt.value = next;
        screen.value = nextScreen;
        outcome.value = undefined;
        countIn.word.value = '';
        views.begin();
      });
      playTheme();
      resultsDue = Infinity;
      isPauseDrawn = false;
    },

    /** Lets the view start afresh from the state, as after a seek. */
    beginView: views.begin,

    /** Ends the game. The results follow the view's celebration. */
    end(ended: Outcome, now: number) {
      input.disconnect(now);
      countIn.word.value = '';
      outcome.value = ended;
      resultsDue = now + (views.view.peek().outro?.longest ?? presentation.outro);
    },

    /** Cuts the celebration short. */
    showResultsBy(stamp: number) {
      resultsDue = Math.min(resultsDue, stamp);
    },

    /** Stops listening for input. The scene stays until the next page has one. */
    stop() {
      input.disconnect(performance.now());
      listening.abort();
      stopLoops();
    },
  };
}
