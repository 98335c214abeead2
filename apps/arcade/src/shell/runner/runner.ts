import { batch, signal } from '@preact/signals';
import { holdLoops, loadSounds, playMusic, setMusicMood, stopLoops } from '../../audio/audio.ts';
import { STEP, type Options } from '../../games/contract.ts';
import type { Layout, Presentation, Screen } from '../../games/presentation.ts';
import { createPadReader } from '../../input/gamepads.ts';
import { listenToKeys } from '../../input/keyboard.ts';
import { remapped } from '../../input/remap.ts';
import { switchboard } from '../../input/switchboard.ts';
import { layout, show, stage, type Act } from '../display.ts';
import { createCountIn } from '../../ui/count-in.tsx';
import { PauseReason, watchInterruptions } from './interruptions.ts';
import { createRound, savedFor, type LoadedPlan, type Outcome, type Round } from './round.ts';

export type Runner = ReturnType<typeof createRunner>;

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const isSame = (a: Options, b: Options) => Object.keys(a).every((key) => a[key] === b[key]);

/** Plays any game, from its setup to its results. It takes over the canvas at once. */
export function createRunner(initial: LoadedPlan, presentation: Presentation) {
  const { game } = initial;
  let plan = initial;
  const screen = signal<Screen>('setup');
  const pauseReason = signal<PauseReason>(PauseReason.player);
  const round = signal(createRound(plan, plan.seed ?? newSeed()));
  const view = signal(presentation.createView(plan.options));
  const outcome = signal<Outcome | undefined>(undefined);
  /** Play time at the last frame. */
  const time = signal(0);
  /** How fast a replay is being watched; 0 holds it. */
  const pace = signal(1);
  const countIn = createCountIn();
  const readPads = createPadReader();
  const listening = new AbortController();
  let controls = presentation.controls(plan.options);
  let resultsDue = Infinity;
  /** A paused game is drawn just once. */
  let mustDraw = true;

  const isRunning = () => screen.value === 'playing' && !outcome.value;

  function compose(moment: Layout & { elapsed: number }, events: readonly unknown[] = []) {
    const { session } = round.value;
    const { area, clear, elapsed } = moment;
    return view.value.update({
      area,
      clear,
      elapsed,
      events,
      screen: screen.value,
      time: session.time,
      alpha: session.alpha,
    });
  }

  const warmUp = () => stage.warmUp(compose({ ...layout(), elapsed: 0 }));

  function present(next: Round, nextScreen: Screen) {
    switchboard.disconnect(performance.now());
    stopLoops();
    setMusicMood('normal');
    const { options } = next.play;
    const retired = isSame(options, round.value.play.options) ? undefined : view.value;
    batch(() => {
      if (retired) view.value = presentation.createView(options);
      controls = presentation.controls(options);
      round.value = next;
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
    const { play, session } = round.value;
    if (!play.watching) switchboard.connect((command, at) => session.send(command, at), stamp);
  }

  function start(next: Round) {
    present(next, 'playing');
    const now = performance.now();
    next.setViewerSpeed(pace.value);
    next.start(now);
    connect(now);
    if (stage.isLost()) pause(PauseReason.graphics, now);
    void loadSounds([...(presentation.laterSounds ?? []), 'record', 'badge']);
  }

  function restart() {
    round.value.abandon();
    start(createRound(plan, plan.seed ?? newSeed()));
  }

  function pause(reason: PauseReason, stamp: number) {
    if (!isRunning()) return;
    round.value.session.pause(stamp, reason);
    // The releases follow the pause in the log, so that rules can tell them from a player's own.
    switchboard.disconnect(performance.now());
    holdLoops(true);
    pauseReason.value = reason;
    screen.value = 'paused';
    mustDraw = true;
    round.value.keep(true);
  }

  function resume(stamp: number) {
    if (screen.value !== 'paused' || stage.isLost()) return;
    round.value.session.resume(stamp);
    holdLoops(pace.value === 0);
    screen.value = 'playing';
    connect(stamp);
  }

  /** Runs the rules up to `now`. */
  function advance(now: number) {
    const { session, play } = round.value;
    const events = session.frame(now);
    time.value = session.time;
    const countInEnd = game.countIn(play.options);
    if (countInEnd > 0 && !outcome.value) countIn.update(countInEnd - session.time);
    return events;
  }

  /** Books a game that is over, and saves one that can be continued. */
  function settle(now: number) {
    const result = round.value.play.simulation.result();
    if (!result) return round.value.keep();
    switchboard.disconnect(now);
    countIn.word.value = '';
    outcome.value = round.value.finish(result);
    resultsDue = now + presentation.outro;
  }

  const act: Act = {
    controls: () => (switchboard.connected ? controls.map(remapped) : []),
    frame({ now, disturbed, ...moment }) {
      readPads(controls, now);
      const isPaused = screen.value === 'paused';
      if (isPaused && !mustDraw && !disturbed) return;
      mustDraw = false;
      const events = screen.value === 'setup' || isPaused ? [] : advance(now);
      if (now >= resultsDue) screen.value = 'results';
      const elapsed = isPaused ? 0 : moment.elapsed * (outcome.value ? 1 : pace.value);
      try {
        stage.draw(compose({ ...moment, elapsed }, events));
        view.value.rendered?.();
      } finally {
        // After the view, whose last lap must meet the old record and not its own; and even if the view has failed.
        if (isRunning()) settle(now);
      }
    },
    dispose: () => view.value.dispose(),
  };

  stopLoops();
  view.value.begin(round.value.play);
  warmUp();
  show(act);
  playMusic(presentation.music);
  listenToKeys(() => controls, listening.signal);
  watchInterruptions(pause, listening.signal);

  return {
    presentation,
    screen,
    pauseReason,
    round,
    view,
    outcome,
    time,
    pace,
    countIn: countIn.word,
    resultsDue: () => resultsDue,
    pause,
    resume,
    restart,
    play: () => start(createRound(plan, round.value.play.seed)),

    /** Goes back to the setup, with these options. */
    configure(options: Options) {
      plan = { ...plan, options };
      present(createRound(plan, plan.seed ?? newSeed()), 'setup');
    },

    /** Reads the save afresh, since another tab may have played on. */
    continueSaved() {
      const saved = savedFor(plan);
      if (!saved) return;
      plan = { ...plan, options: saved.options };
      start(createRound(plan, saved.seed, saved));
    },

    setPace(value: number) {
      pace.value = value;
      round.value.setViewerSpeed(value);
      holdLoops(value === 0);
    },

    /** Shows a replay from the play time `target`. Rules only run forwards, so going back starts them again. */
    seek(target: number) {
      const isAhead = !outcome.value && target >= round.value.session.time;
      const next = isAhead ? round.value : createRound(plan, round.value.play.seed);
      next.session.skipTo(Math.floor(target / STEP));
      start(next);
      time.value = next.session.time;
      holdLoops(pace.value === 0);
    },

    /** Lets go of the input. The scene stays until the next page has one. */
    leave() {
      pause(PauseReason.player, performance.now());
      listening.abort();
      stopLoops();
    },
  };
}
