import { createSession, recordRun } from '@sundown/core';
import { atVersion, type Game } from '../../games/game.ts';
import { LATEST_DELIVERY, STEP, type Measure, type Options, type Rules } from '../../games/contract.ts';
import type { Play } from '../../games/presentation.ts';
import { Refusal } from '../../games/refusal.ts';
import { bookGame, type Receipt } from '../../profile/booking.ts';
import { claimFirstTry } from '../../profile/daily.ts';
import { clearProgress, loadProgress, saveProgress, type Progress, type Terms } from '../../profile/progress.ts';
import { boardKey, missesBoard, submit } from '../../profile/records.ts';
import { loadReplay } from '../../profile/replays.ts';
import { newId } from '../../profile/schema.ts';
import { settings } from '../../profile/settings.ts';
import { profile, updateProfile } from '../../profile/store.ts';
import type { SignedRun } from '../../runs/run.ts';
import { underAutopilot, underLog } from './pilots.ts';

/** What is to be played, and by whom. */
export interface Plan {
  game: Game;
  options: Options;
  /** Undefined for a new one each time. */
  seed?: number;
  /** The computer plays. */
  demo?: boolean;
  /** A run to watch. */
  replay?: SignedRun;
  /** A friend's run to beat. */
  challenge?: { run: SignedRun; score: number | undefined };
  /** The date whose daily challenge this is. */
  daily?: string;
}

export type LoadedPlan = Plan & { game: Rules };

export const hasFixedOptions = ({ replay, challenge, daily }: Plan) => Boolean(replay ?? challenge ?? daily);

/** The game that this plan's setup offers to continue. */
export const savedFor = ({ game, demo, replay, challenge, daily }: Plan) =>
  demo || replay || challenge ? undefined : loadProgress(game, daily);

export interface Outcome {
  result: object;
  /** Neither is there for a game that was only watched. */
  run?: SignedRun;
  receipt?: Receipt;
}

export type Round = ReturnType<typeof createRound>;

function resultOf(id: string | undefined): unknown {
  try {
    return id === undefined ? undefined : loadReplay(id)?.result;
  } catch (error) {
    // A damaged replay costs its ghost, not the game. The records page says what is wrong with it.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** One go at a game: its simulation, its clock, and what it leaves in the profile. */
export function createRound(plan: LoadedPlan, seed: number, saved?: Progress) {
  const { replay } = plan;
  const game = atVersion(plan.game, (saved ?? replay ?? plan.game).rulesVersion);
  const options = saved?.options ?? plan.options;
  const speed = (saved ?? replay)?.speed ?? (plan.demo ? 100 : settings.peek().speed);
  const watching = Boolean(plan.demo || replay);
  const terms: Terms = saved?.result ?? {
    id: newId(),
    ranked: !watching && !(game.seedSpoils && plan.seed !== undefined),
    daily: plan.daily,
    firstTry: false,
  };
  const { id } = terms;
  const simulation = game.start(options, seed);
  const piloted = replay ? underLog(simulation, replay.actions) : plan.demo && underAutopilot(simulation, game, seed);
  const session = createSession(piloted || simulation, {
    step: STEP,
    maxLate: LATEST_DELIVERY,
    actions: saved?.actions,
  });
  if (saved) session.skipTo(saved.steps);

  const scales = { assist: watching ? 1 : speed / 100, view: 1, viewer: 1 };
  function scale(name: keyof typeof scales, value: number) {
    scales[name] = value;
    session.setSpeed(scales.assist * scales.view * scales.viewer);
  }
  scale('view', 1);

  const recordOn = (measure: Measure) => profile.peek().boards[boardKey(game, measure, speed)]?.entries[0];
  const board = game.board(options);
  const play: Play = {
    simulation,
    options,
    seed,
    watching,
    speed,
    name: plan.demo ? '' : (replay?.player ?? settings.peek().nickname),
    rival: watching ? undefined : (plan.challenge?.run.result ?? resultOf(board && recordOn(board)?.id)),
    send: (command, stamp) => watching || session.paused || session.send(command, stamp),
    setSpeed: (value) => scale('view', value),
    best: (measure) => recordOn(measure)?.score,
    offer(measure, value) {
      if (!terms.ranked) return 'unranked';
      // Storing a long history takes most of a frame, and most laps change nothing.
      if (missesBoard(profile.peek(), boardKey(game, measure, speed), value)) return 'short';
      return updateProfile((draft) => submit(draft, { game, speed, id, date: Date.now() }, measure, value).verdict);
    },
    history: () =>
      board && !watching ? profile.peek().history.filter((entry) => entry.board === boardKey(game, board, speed)) : [],
  };

  function sign<Result>(result: Result) {
    const { actions, steps } = session;
    return { ...recordRun(game, options, seed, { actions, steps, result }), player: play.name, speed };
  }

  const canContinue = !watching && game.canContinue?.(options);
  let ownsSave = saved !== undefined;
  let savedActions = session.actions.length;

  function abandon() {
    if (ownsSave) clearProgress(game, terms);
    ownsSave = false;
  }

  return {
    id,
    play,
    session,
    abandon,
    setViewerSpeed: (value: number) => scale('viewer', value),

    start(now: number) {
      const { daily } = terms;
      if (daily && !saved) terms.firstTry = updateProfile((draft) => claimFirstTry(draft, game, daily, speed));
      session.frame(now);
    },

    /** Saves a game that can be continued, if the player has done anything new or is `leaving` it. */
    keep(leaving = false) {
      if (!canContinue) return;
      const hasNews = session.actions.slice(savedActions).some(({ type }) => type >= 0);
      savedActions = session.actions.length;
      ownsSave ||= hasNews;
      if (ownsSave && (hasNews || leaving)) saveProgress(game, sign(terms));
    },

    finish(result: object): Outcome {
      if (watching) return { result };
      abandon();
      // Asked now, when there is something to lose. Some browsers ask the player in turn.
      navigator.storage?.persist?.().catch(() => {});
      const run = sign(result);
      return { result, run, receipt: bookGame({ game, run, ...terms }) };
    },
  };
}
