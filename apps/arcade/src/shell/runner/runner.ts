import { computed, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { holdLoops, loadSounds } from '../../audio/audio.ts';
import type { Options } from '../../games/contract.ts';
import type { Controller } from '../../input/controller.ts';
import { savedGames } from '../../profile/saves/saved-games.ts';
import { createGameLoop } from './game-loop.ts';
import { announceLoss, announceCounted } from './notices.ts';
import { stage } from '../browser/display.ts';
import { failToLoad } from '../browser/updates.ts';
import { today } from '../browser/today.ts';
import { PauseReason } from '../../play/pause-reason.ts';
import { watchInterruptions } from './interruptions.ts';
import { hasFixedOptions, newSeed, savedParty, type LoadedPlan, type Plan } from './plan.ts';
import { createAttempt, type Attempt } from './attempt.ts';

export type Runner = ReturnType<typeof createRunner>;

/** Plays any game on this device, from its setup to its results. It takes over the canvas at once. */
export function createRunner(initial: LoadedPlan) {
  const { game, presentation } = initial;
  const plan = signal(initial);
  const newAttempt = (seed = plan.value.seed ?? newSeed()) => createAttempt(plan.value, seed);
  const loading = signal<Promise<unknown> | undefined>(undefined);
  const pauseReason = signal<PauseReason>(PauseReason.player);
  const loop = createGameLoop({ game, presentation, first: newAttempt(), afterFrame });
  const { screen, attempt, outcome, time, replaySpeed, input, present, isRunning } = loop;

  /** Goes on at once, unless these options need more than has loaded. A later call takes its place. */
  function whenLoaded(options: Options, goOn: () => void) {
    const awaited = (loading.value = presentation.load?.(options));
    if (!awaited) return goOn();
    awaited
      .then(() => loading.value === awaited && !loop.stopped.aborted && whenLoaded(options, goOn))
      .catch((error: unknown) => (loop.stopped.aborted ? undefined : failToLoad(error)));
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
    whenLoaded(options, () => present(newAttempt(), 'setup'));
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
    loop.showResultsBy(performance.now());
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
    attempt.value.saver?.saveAll();
  }

  function resume(stamp: number) {
    if (screen.value !== 'paused' || stage.isLost() || yieldToOtherTab()) return;
    attempt.value.feed.resume(stamp);
    holdLoops(replaySpeed.value === 0);
    screen.value = 'playing';
    input.connect(stamp);
  }

  /** Records the result of a game that is over, and saves one that is not. */
  function saveOrFinish(now: number) {
    const result = attempt.value.feed.confirmed.result;
    if (!result) return attempt.value.saver?.saveNews();
    if (!yieldToOtherTab()) loop.end(attempt.value.finish(result), now);
  }

  /** Saves after the view has compared this lap with the old record. */
  function afterFrame(confirmedEvents: readonly unknown[], now: number) {
    attempt.value.saveFeats(confirmedEvents);
    if (isRunning()) saveOrFinish(now);
  }

  const GhostChooser = signal<FunctionComponent>();
  const wantsGhosts = computed(
    () => !initial.isTest && !attempt.value.play.watching && presentation.ghosts?.appliesTo(attempt.value.play.options),
  );
  /** They are fetched only for a mode that has them, and the game can be played without. */
  function loadGhosts(isWanted: boolean | undefined) {
    if (!isWanted) return;
    import('../ghosts/index.tsx').then(
      ({ supplyGhosts }) => (GhostChooser.value ??= supplyGhosts({ ...loop, plan })),
      () => {},
    );
  }

  loop.stopped.addEventListener('abort', wantsGhosts.subscribe(loadGhosts));
  watchInterruptions(pause, loop.stopped);
  addEventListener('pagehide', skipToEnd, { signal: loop.stopped });
  addEventListener('storage', (event) => attempt.value.saver?.isChangedBy(event) && yieldToOtherTab(), {
    signal: loop.stopped,
  });

  return {
    ...loop,
    GhostChooser,
    pauseReason,
    /** Set while the chosen options wait for their code or sounds. Nothing can be played meanwhile. */
    loading,
    plan,
    resume,
    skipToEnd,
    /** Goes back to the setup, with these options. */
    configure,
    play: () => whenLoaded(plan.value.options, () => start(newAttempt(attempt.value.play.seed))),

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
      if (outcome.value) loop.showResultsBy(stamp);
      else pause(PauseReason.player, stamp);
    },

    /** Reads the save afresh, since another tab may have played on. */
    continueSaved(key: string) {
      const saved = savedGames(game).find((candidate) => candidate.key === key);
      if (!saved) return;
      whenLoaded(saved.options, () => {
        if (!hasFixedOptions(plan.value))
          plan.value = { ...plan.value, options: saved.options, party: savedParty(game, saved) };
        start(createAttempt(plan.value, saved.seed, saved));
        // A game that needs a count-in is too fast to be dropped into.
        if (game.countIn) pause(PauseReason.continued, performance.now());
      });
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

    leave() {
      finishUnseen();
      pause(PauseReason.player, performance.now());
      loop.stop();
    },
  };
}
