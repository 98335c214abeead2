import { batch, signal } from '@preact/signals';
import { holdLoops, loadSounds, playMusic, setMusicMood, stopLoops } from '../../audio/audio.ts';
import type { Options } from '../../games/contract.ts';
import type { Layout, Screen } from '../../games/presentation.ts';
import { createPadReader } from '../../input/gamepads.ts';
import { listenToKeys } from '../../input/keyboard.ts';
import { remapped } from '../../input/remap.ts';
import { inputRouter } from '../../input/router.ts';
import { savedGames } from '../../profile/saves/saved-games.ts';
import { announceLoss, announceSettled } from './notices.ts';
import { layout, show, stage, type Act } from '../display.ts';
import { today } from '../browser/today.ts';
import { createCountIn } from '../../ui/count-in.tsx';
import { PauseReason } from '../../play/pause-reason.ts';
import { watchInterruptions } from './interruptions.ts';
import { hasFixedOptions, isSameSetup, type LoadedPlan } from './plan.ts';
import { createAttempt, type Outcome, type Attempt } from './attempt.ts';

export type Runner = ReturnType<typeof createRunner>;

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Plays any game, from its setup to its results. It takes over the canvas at once. */
export function createRunner(initial: LoadedPlan) {
  const { game, presentation } = initial;
  const plan = signal(initial);
  const newAttempt = (seed = plan.value.seed ?? newSeed()) => createAttempt(plan.value, seed);
  const screen = signal<Screen>('setup');
  const pauseReason = signal<PauseReason>(PauseReason.player);
  const attempt = signal(newAttempt());
  const view = signal(presentation.createView(attempt.value.play));
  const outcome = signal<Outcome | undefined>(undefined);
  /** Play time at the last frame. */
  const time = signal(0);
  /** How fast a replay is being watched; 0 holds it. */
  const pace = signal(1);
  const countIn = createCountIn();
  const readPads = createPadReader();
  const listening = new AbortController();
  let resultsDue = Infinity;
  /** A paused game is drawn just once. */
  let mustDraw = true;

  const controls = () => attempt.peek().controls;
  const isRunning = () => screen.value === 'playing' && !outcome.value;

  function compose(moment: Layout & { elapsed: number }, events: readonly unknown[] = []) {
    const { feed } = attempt.value;
    const { area, clear, elapsed } = moment;
    return view.value.update({
      area,
      clear,
      elapsed,
      events,
      screen: screen.value,
      time: feed.time,
      alpha: feed.alpha,
    });
  }

  const warmUp = () => stage.warmUp(compose({ ...layout(), elapsed: 0 }));

  function present(next: Attempt, nextScreen: Screen) {
    inputRouter.disconnect(performance.now());
    stopLoops();
    setMusicMood('normal');
    const { options } = next.play;
    const retired = isSameSetup(options, attempt.value.play.options) ? undefined : view.value;
    batch(() => {
      if (retired) view.value = presentation.createView(next.play);
      attempt.value = next;
      screen.value = nextScreen;
      outcome.value = undefined;
      countIn.word.value = '';
    });
    resultsDue = Infinity;
    view.value.begin(next.play);
    if (retired) warmUp();
    retired?.dispose();
  }

  function connect(stamp: number) {
    const { play, feed } = attempt.value;
    if (play.watching) return;
    inputRouter.connect((command, at) => feed.send({ ...command, player: feed.localSeats[command.player] }, at), stamp);
  }

  function start(next: Attempt) {
    present(next, 'playing');
    const now = performance.now();
    next.setViewerSpeed(pace.value);
    next.start(now);
    connect(now);
    if (stage.isLost()) pause(PauseReason.graphics, now);
    void loadSounds([...(presentation.laterSounds ?? []), 'record', 'badge']);
  }

  function configure(options: Options) {
    plan.value = { ...plan.value, options };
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

  /** Lets the rules run on alone to the result, and books it. False if the player still has a part to play. */
  function skipToEnd(): boolean {
    if (outcome.value || !attempt.value.isDecided() || yieldToOtherTab()) return false;
    attempt.value.feed.skipToEnd?.();
    present(attempt.value, 'results');
    settle(performance.now());
    resultsDue = performance.now();
    return true;
  }

  /** For a player who leaves before the results of a game that is decided. */
  function settleUnseen() {
    if (skipToEnd()) announceSettled(presentation, attempt.value.play, outcome.value!);
  }

  function pause(reason: PauseReason, stamp: number) {
    if (!isRunning()) return;
    attempt.value.feed.pause(stamp, reason);
    // The releases follow the pause in the log, so that rules can tell them from a player's own.
    inputRouter.disconnect(performance.now());
    holdLoops(true);
    pauseReason.value = reason;
    screen.value = 'paused';
    mustDraw = true;
    attempt.value.saver?.saveAll();
  }

  function resume(stamp: number) {
    if (screen.value !== 'paused' || stage.isLost() || yieldToOtherTab()) return;
    attempt.value.feed.resume(stamp);
    holdLoops(pace.value === 0);
    screen.value = 'playing';
    connect(stamp);
  }

  /** Runs the rules up to `now`. */
  function advance(now: number) {
    const { feed, play } = attempt.value;
    const advanced = feed.frame(now);
    time.value = feed.time;
    const countInEnd = game.countIn(play.options);
    if (countInEnd > 0 && !outcome.value) countIn.update(countInEnd - feed.time);
    return advanced;
  }

  /** Books a game that is over, and saves one that is not. */
  function settle(now: number) {
    const result = attempt.value.feed.confirmed.result;
    if (!result) return attempt.value.saver?.saveNews();
    if (yieldToOtherTab()) return;
    inputRouter.disconnect(now);
    countIn.word.value = '';
    outcome.value = attempt.value.finish(result);
    resultsDue = now + presentation.outro;
  }

  const act: Act = {
    controls: () => (inputRouter.connected ? controls().map(remapped) : []),
    frame({ now, disturbed, ...moment }) {
      readPads(controls(), now);
      const isPaused = screen.value === 'paused';
      if (isPaused && !mustDraw && !disturbed) return;
      mustDraw = false;
      const { events = [], confirmedEvents = [] } = screen.value === 'setup' || isPaused ? {} : advance(now);
      if (now >= resultsDue) screen.value = 'results';
      const elapsed = isPaused ? 0 : moment.elapsed * (outcome.value ? 1 : pace.value);
      try {
        stage.draw(compose({ ...moment, elapsed }, events));
        view.value.rendered?.();
      } finally {
        // Save after the view has compared this lap with the old record, and even if the view has failed.
        attempt.value.saveFeats(confirmedEvents);
        if (isRunning()) settle(now);
      }
    },
    dispose: () => view.value.dispose(),
  };

  stopLoops();
  view.value.begin(attempt.value.play);
  warmUp();
  show(act);
  playMusic(presentation.music);
  listenToKeys(controls, listening.signal);
  watchInterruptions(pause, listening.signal);
  addEventListener('pagehide', skipToEnd, { signal: listening.signal });
  addEventListener('storage', yieldToOtherTab, { signal: listening.signal });

  return {
    presentation,
    screen,
    pauseReason,
    attempt,
    view,
    outcome,
    time,
    pace,
    countIn: countIn.word,
    resultsDue: () => resultsDue,
    plan,
    resume,
    skipToEnd,
    /** Goes back to the setup, with these options. */
    configure,
    play: () => start(newAttempt(attempt.value.play.seed)),

    restart() {
      settleUnseen();
      attempt.value.saver?.discard();
      const { daily, options } = plan.value;
      // A new day has another round, whose first try must not be spent unawares.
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
      if (!hasFixedOptions(plan.value)) plan.value = { ...plan.value, options: saved.options };
      start(createAttempt(plan.value, saved.seed, saved));
      // A game that needs a count-in is too fast to be dropped into.
      if (game.countIn(saved.options) > 0) pause(PauseReason.continued, performance.now());
    },

    setPace(value: number) {
      pace.value = value;
      attempt.value.setViewerSpeed(value);
      holdLoops(value === 0);
    },

    /** Moves a replay towards the play time `target`. False if it needs another frame to get there. */
    seek(target: number): boolean {
      const { feed } = attempt.value;
      const hasArrived = feed.seek?.(target) ?? true;
      present(attempt.value, 'playing');
      time.value = feed.time;
      holdLoops(pace.value === 0);
      return hasArrived;
    },

    /** Lets go of the input. The scene stays until the next page has one. */
    leave() {
      settleUnseen();
      pause(PauseReason.player, performance.now());
      listening.abort();
      stopLoops();
    },
  };
}
