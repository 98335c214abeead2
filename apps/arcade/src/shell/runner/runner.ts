import { batch, signal } from '@preact/signals';
import { holdLoops, loadSounds, playMusic, setMusicMood, stopLoops } from '../../audio/audio.ts';
import type { Options } from '../../games/contract.ts';
import type { Screen } from '../../games/presentation.ts';
import type { Controller } from '../../input/controller.ts';
import { savedGames } from '../../profile/saves/saved-games.ts';
import { createGameInput } from './game-input.ts';
import { announceLoss, announceCounted } from './notices.ts';
import { takeCanvas, stage, type CanvasOwner } from '../browser/display.ts';
import { today } from '../browser/today.ts';
import { createCountIn } from '../../ui/count-in.tsx';
import { PauseReason } from '../../play/pause-reason.ts';
import { watchInterruptions } from './interruptions.ts';
import { hasFixedOptions, newSeed, savedParty, type LoadedPlan, type Plan } from './plan.ts';
import { createAttempt, type Outcome, type Attempt } from './attempt.ts';
import { createViewHolder } from './view-holder.ts';

export type Runner = ReturnType<typeof createRunner>;

/** Plays any game, from its setup to its results. It takes over the canvas at once. */
export function createRunner(initial: LoadedPlan) {
  const { game, presentation } = initial;
  const plan = signal(initial);
  const newAttempt = (seed = plan.value.seed ?? newSeed()) => createAttempt(plan.value, seed);
  const screen = signal<Screen>('setup');
  const pauseReason = signal<PauseReason>(PauseReason.player);
  const attempt = signal(newAttempt());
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
  let mustDraw = true;

  const isRunning = () => screen.value === 'playing' && !outcome.value;

  /** Puts an attempt on the screen, with no input connected. */
  function present(next: Attempt, nextScreen: Screen) {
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
    resultsDue = Infinity;
  }

  function start(next: Attempt) {
    present(next, 'playing');
    const now = performance.now();
    next.setReplaySpeed(replaySpeed.value);
    next.start(now);
    input.connect(now);
    if (stage.isLost()) pause(PauseReason.graphics, now);
    if (next.feed.localSeats.some(next.lacksPad)) pause(PauseReason.pad, now);
    void loadSounds([...(presentation.laterSounds ?? []), 'record', 'badge']);
  }

  function configure(options: Options, { party }: Pick<Plan, 'party'> = plan.value) {
    plan.value = { ...plan.value, options, party };
    present(newAttempt(), 'setup');
  }

  /** Goes back to the setup if another tab has taken the game over, or erased it. True if so. */
  function yieldToOtherTab(): boolean {
    const isOn = screen.value !== 'setup' && !outcome.value;
    const { saver } = attempt.value;
    const loss = isOn && saver?.whyLost();
    if (!loss) return false;
    saver?.discard();
    configure(plan.value.options);
    announceLoss(loss);
    return true;
  }

  /** Lets the rules run on alone to the result, and records it. False if the player still has a part to play. */
  function skipToEnd(): boolean {
    if (outcome.value || !attempt.value.isDecided() || yieldToOtherTab()) return false;
    attempt.value.feed.skipToEnd?.();
    present(attempt.value, 'results');
    saveOrFinish(performance.now());
    resultsDue = performance.now();
    return true;
  }

  /** For a player who leaves before the results of a game that is decided. */
  function finishUnseen() {
    if (skipToEnd()) announceCounted(presentation, attempt.value.play, outcome.value!);
  }

  function pause(reason: PauseReason, stamp: number) {
    if (!isRunning()) return;
    attempt.value.feed.pause(stamp, reason);
    // The releases follow the pause in the log, so that rules can tell them from a player's own.
    input.disconnect(performance.now());
    holdLoops(true);
    pauseReason.value = reason;
    screen.value = 'paused';
    mustDraw = true;
    attempt.value.saver?.saveAll();
  }

  function resume(stamp: number) {
    if (screen.value !== 'paused' || stage.isLost() || yieldToOtherTab()) return;
    attempt.value.feed.resume(stamp);
    holdLoops(replaySpeed.value === 0);
    screen.value = 'playing';
    input.connect(stamp);
  }

  /** Runs the rules up to `now`. */
  function advance(now: number) {
    const { feed } = attempt.value;
    const advanced = feed.frame(now);
    time.value = feed.time;
    if (game.countIn && !outcome.value && !views.view.peek().countsIn) countIn.update(game.countIn - feed.time);
    return advanced;
  }

  /** Records the result of a game that is over, and saves one that is not. */
  function saveOrFinish(now: number) {
    const result = attempt.value.feed.confirmed.result;
    if (!result) return attempt.value.saver?.saveNews();
    if (yieldToOtherTab()) return;
    input.disconnect(now);
    countIn.word.value = '';
    outcome.value = attempt.value.finish(result);
    resultsDue = now + (views.view.peek().outro?.longest ?? presentation.outro);
  }

  const owner: CanvasOwner = {
    controls: input.controlsInPlay,
    frame({ now, mustRedraw, ...frame }) {
      input.readPads(now);
      const isPaused = screen.value === 'paused';
      if (isPaused && !mustDraw && !mustRedraw) return;
      mustDraw = false;
      const { events = [], confirmedEvents = [] } = screen.value === 'setup' || isPaused ? {} : advance(now);
      if (outcome.value && views.view.peek().outro?.isOver()) resultsDue = Math.min(resultsDue, now);
      if (now >= resultsDue) screen.value = 'results';
      const elapsed = isPaused ? 0 : frame.elapsed * (outcome.value ? 1 : replaySpeed.value);
      try {
        views.draw({ ...frame, elapsed }, events);
      } finally {
        // Save after the view has compared this lap with the old record, and even if the view has failed.
        attempt.value.saveFeats(confirmedEvents);
        if (isRunning()) saveOrFinish(now);
      }
    },
    dispose: views.dispose,
  };

  stopLoops();
  views.begin();
  takeCanvas(owner);
  playMusic(presentation.music);
  watchInterruptions(pause, listening.signal);
  addEventListener('pagehide', skipToEnd, { signal: listening.signal });
  addEventListener('storage', yieldToOtherTab, { signal: listening.signal });

  return {
    presentation,
    screen,
    pauseReason,
    attempt,
    view: views.view,
    outcome,
    time,
    replaySpeed,
    countIn: countIn.word,
    resultsDue: () => resultsDue,
    plan,
    resume,
    skipToEnd,
    /** Goes back to the setup, with these options. */
    configure,
    play: () => start(newAttempt(attempt.value.play.seed)),

    restart() {
      finishUnseen();
      attempt.value.saver?.discard();
      const { daily, options } = plan.value;
      // After midnight a restart would use up the new day's first try, so show its setup first.
      if (daily && attempt.value.info.daily !== today.value) configure(options);
      else start(newAttempt());
    },

    /** After the end there is nothing to pause, so it cuts the celebration short. */
    pause(stamp: number) {
      if (outcome.value) resultsDue = Math.min(resultsDue, stamp);
      else pause(PauseReason.player, stamp);
    },

    /** Reads the save afresh, since another tab may have played on. */
    continueSaved(key: string) {
      const saved = savedGames(game).find((candidate) => candidate.key === key);
      if (!saved) return;
      if (!hasFixedOptions(plan.value))
        plan.value = { ...plan.value, options: saved.options, party: savedParty(game, saved) };
      start(createAttempt(plan.value, saved.seed, saved));
      // A game that needs a count-in is too fast to be dropped into.
      if (game.countIn) pause(PauseReason.continued, performance.now());
    },

    /** Gives the person in a seat another controller, for this game and the next. */
    setController(seat: number, controller: Controller) {
      const { play, info, setController } = attempt.value;
      setController(seat, controller);
      plan.value = { ...plan.value, party: { seats: play.seats, players: info.players ?? [] } };
      plan.value.onController?.(seat, controller);
    },

    setReplaySpeed(value: number) {
      replaySpeed.value = value;
      attempt.value.setReplaySpeed(value);
      holdLoops(value === 0);
    },

    /** Moves a replay towards the play time `target`. False if it needs another frame to get there. */
    seek(target: number): boolean {
      const { feed } = attempt.value;
      const hasArrived = feed.seek?.(target) ?? true;
      present(attempt.value, 'playing');
      time.value = feed.time;
      return hasArrived;
    },

    /** Stops listening for input. The scene stays until the next page has one. */
    leave() {
      finishUnseen();
      pause(PauseReason.player, performance.now());
      listening.abort();
      stopLoops();
    },
  };
}
