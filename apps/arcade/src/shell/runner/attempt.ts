import { createSession, PAUSE, recordRun, type Command } from '@sundown/core';
import { atVersion } from '../../games/game.ts';
import { LATEST_DELIVERY, STEP, type Measure } from '../../games/contract.ts';
import type { Play, Verdict } from '../../games/presentation.ts';
import { saveResult, type Receipt } from '../../profile/progress/results.ts';
import { claimFirstTry } from '../../profile/progress/daily.ts';
import { boardKey, missesBoard, submit } from '../../profile/progress/records.ts';
import { keepReplay, tryLoadReplay, UNFINISHED } from '../../profile/storage/replays.ts';
import { discard, isBegun, savedGames, type SavedGame } from '../../profile/saves/saved-games.ts';
import { createSaver } from '../../profile/saves/saver.ts';
import { newId } from '../../profile/storage/schema.ts';
import { settings } from '../../profile/settings.ts';
import { profile, updateProfile } from '../../profile/storage/store.ts';
import type { Terms } from '../../profile/saves/terms.ts';
import type { PlayerRun } from '../../runs/run.ts';
import { PauseReason } from './interruptions.ts';
import { underAutopilot, underLog } from './pilots.ts';
import type { LoadedPlan } from './plan.ts';

export interface Outcome {
  result: object;
  /** Neither is there for a game that was only watched. */
  run?: PlayerRun;
  receipt?: Receipt;
}

export type Round = ReturnType<typeof createAttempt>;

function newTerms({ game, seed, demo, replay, daily, challenge }: LoadedPlan): Terms {
  const isSeedGiven = seed !== undefined;
  const ranked = !demo && !replay && !(game.seedSpoils && isSeedGiven);
  return { id: newId(), ranked, isSeedGiven, daily, firstTry: false, challenge };
}

/** One go at a game: its simulation, its clock, and what it leaves in the profile. */
export function createAttempt(plan: LoadedPlan, seed: number, saved?: SavedGame) {
  const { replay } = plan;
  const game = atVersion(plan.game, (saved ?? replay ?? plan.game).rulesVersion);
  const { options } = saved ?? plan;
  const speed = (saved ?? replay)?.speed ?? (plan.demo ? 100 : settings.peek().speed);
  const watching = Boolean(plan.demo || replay);
  const terms = saved?.terms ?? newTerms(plan);
  const { id } = terms;
  const name = plan.demo ? '' : (replay?.player ?? settings.peek().nickname);
  const simulation = game.start(options, seed);
  const piloted = replay ? underLog(simulation, replay.actions) : plan.demo && underAutopilot(simulation, game, seed);
  const session = createSession(piloted || simulation, {
    step: STEP,
    maxLate: LATEST_DELIVERY,
    actions: saved?.actions,
  });
  if (saved) session.skipTo(saved.steps);

  const scales = { assist: watching ? 1 : speed / 100, view: 1, viewer: 1 };
  function scale(which: keyof typeof scales, value: number) {
    scales[which] = value;
    session.setSpeed(scales.assist * scales.view * scales.viewer);
  }
  scale('view', 1);

  function runWith(result: object): PlayerRun {
    const { actions, steps } = session;
    return { ...recordRun(game, options, seed, { actions, steps, result }), player: name, speed };
  }

  const describeProgress = () => game.describeProgress?.(simulation) ?? '';
  const saver = watching ? undefined : createSaver({ heading: runWith({}), terms, session, describeProgress }, saved);

  function offer(measure: Measure, value: number): Verdict {
    if (!terms.ranked) return 'unranked';
    // Storing a long history takes most of a frame, and most laps change nothing.
    if (missesBoard(profile.peek(), boardKey(game, measure, speed), value)) return 'short';
    const { verdict } = updateProfile((draft) => submit(draft, { game, speed, id, date: Date.now() }, measure, value));
    // The game may never be finished, and every record has a replay.
    if (verdict === 'first' || verdict === 'beaten') keepReplay(profile.peek(), id, runWith(UNFINISHED));
    return verdict;
  }

  const recordOn = (measure: Measure) => profile.peek().boards[boardKey(game, measure, speed)]?.entries[0];
  const board = game.board(options);
  const record = board && recordOn(board);
  const play: Play = {
    simulation,
    options,
    seed,
    watching,
    speed,
    name,
    rival: watching ? undefined : (terms.challenge ?? (record && tryLoadReplay(record.id)))?.result,
    send: (command, stamp) => watching || session.paused || session.send(command, stamp),
    setSpeed: (value) => scale('view', value),
    best: (measure) => recordOn(measure)?.score,
    offer,
    history: () =>
      board && !watching ? profile.peek().history.filter((entry) => entry.board === boardKey(game, board, speed)) : [],
  };

  /** A page that was killed could log no pause. It gets the one that it missed, so that being killed gains nothing. */
  function catchUpOnPause(controls: readonly Omit<Command, 'value'>[], now: number) {
    const { actions, steps } = session;
    if (actions.findLast(({ type }) => type === PAUSE)?.step === steps - 1) return;
    session.pause(now, PauseReason.hidden);
    for (const { player, type } of controls) {
      const last = actions.findLast((action) => action.player === player && action.type === type);
      if (last?.value) session.send({ player, type, value: 0 }, now);
    }
    session.resume(now);
  }

  return {
    id,
    terms,
    play,
    session,
    /** Undefined for a game that is only watched. */
    saver,
    setViewerSpeed: (value: number) => scale('viewer', value),

    start(now: number, controls: readonly Omit<Command, 'value'>[]) {
      const { daily } = terms;
      if (daily && !saved) terms.firstTry = updateProfile((draft) => claimFirstTry(draft, game, daily, speed));
      session.frame(now);
      if (saved) catchUpOnPause(controls, now);
      else if (saver) for (const other of savedGames(game)) if (!isBegun(other)) discard(other);
      saver?.saveAll();
    },

    /** Whether the player has played their whole part, so that the rules need only run on. */
    isDecided: () => !watching && isBegun({ terms, actions: session.actions }) && Boolean(game.isDecided?.(simulation)),

    /** What a restart would throw away besides the round in view. */
    restartCost: () => (watching ? undefined : terms.firstTry ? 'your first try' : game.restartCost?.(simulation)),

    finish(result: object): Outcome {
      if (!saver) return { result };
      // Asked now, when there is something to lose. Some browsers ask the player in turn.
      navigator.storage?.persist?.().catch(() => {});
      saver.discard();
      const run = runWith(result);
      return { result, run, receipt: saveResult({ game, run, ...terms }) };
    },
  };
}
