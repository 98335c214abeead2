import { computed, signal } from '@preact/signals';
import { recordRun } from '@sundown/core';
import { HAND_OVER } from '../../games/contract.ts';
import { areSameSeats, asStored, peopleIn, seatsOf } from '../../games/game.ts';
import type { Ghost, Play } from '../../games/presentation.ts';
import { bindControls } from '../../input/bind.ts';
import type { Control } from '../../input/control.ts';
import type { Controller } from '../../input/controller.ts';
import { isMissing } from '../../input/pads.ts';
import { t } from '../../messages/game-screens.ts';
import { createAutopilotFeed } from '../../play/autopilot-feed.ts';
import { createDeviceFeed } from '../../play/device-feed.ts';
import type { Feed } from '../../play/feed.ts';
import { createRunFeed } from '../../play/run-feed.ts';
import { claimFirstTry } from '../../profile/model/daily.ts';
import { saveFeat, saveResult } from '../../profile/results.ts';
import { discard, isBegun, savedGames, type SavedGame } from '../../profile/saves/saved-games.ts';
import { createSaver } from '../../profile/saves/saver.ts';
import type { AttemptInfo } from '../../profile/saves/attempt-info.ts';
import { settings } from '../../profile/settings.ts';
import { newId } from '../../profile/model/schema.ts';
import { updateProfile } from '../../profile/storage/store.ts';
import { outfit } from '../../profile/wardrobe.ts';
import { isOfFirstRelease } from '../../runs/judging/audit.ts';
import { hasUsualSeats, type PlayerRun } from '../../runs/run.ts';
import { sendToBoards } from '../boards/start.ts';
import type { LoadedPlan } from './plan.ts';
import type { Outcome } from './playable.ts';
import { seatNames } from './seat-names.ts';
import { recordOn, storedScores } from './stored-scores.ts';

export type Attempt = ReturnType<typeof createAttempt>;

function newInfo({ game, seed, demo, replay, daily, challenge, night, party, isTest }: LoadedPlan): AttemptInfo {
  const isSeedGiven = seed !== undefined;
  const ranked = !demo && !replay && !night && !isTest && !(game.seedSpoils && isSeedGiven);
  return {
    id: newId(),
    ranked,
    isSeedGiven,
    daily,
    firstTry: false,
    challenge,
    night,
    players: party && [...party.players],
  };
}

/** Whether a new game clears this save away: one with no press in it, or for a night, that of a round that was abandoned. */
const isLeftOver = (saved: SavedGame, { night }: LoadedPlan) =>
  saved.info.night ? night !== undefined : !night && !isBegun(saved);

/** One go at a game. It joins a feed to the profile, which hears only of what the feed has confirmed. */
export function createAttempt(plan: LoadedPlan, seed: number, saved?: SavedGame) {
  const { replay, demo } = plan;
  const stored = saved ?? replay;
  const { options } = saved ?? plan;
  const seats = seatsOf(plan.game, { options, seats: (stored ?? plan.party)?.seats });
  const givenSeats = areSameSeats(seats, seatsOf(plan.game, { options })) ? undefined : seats;
  const game = asStored(plan.game, { seats, rulesVersion: stored?.rulesVersion });
  const speed = stored?.speed ?? (demo ? 100 : settings.peek().speed);
  const info = saved?.info ?? newInfo(plan);
  const { id } = info;
  // A night knows better than its save who holds what.
  if (plan.night && plan.party && areSameSeats(seats, plan.party.seats)) info.players = [...plan.party.players];
  const players = signal(info.players);
  const controllerOf = (seat: number) => players.value?.[seat]?.controller;
  const nickname = demo ? '' : (replay?.player ?? settings.peek().nickname);
  const people = peopleIn(seats);
  const own = replay?.seat ?? people.at(0);
  const shown = replay?.seat === undefined ? people : [replay.seat];
  const controls = plan.presentation.controls(options, shown.length);
  const bound = computed(() => bindControls(controls, shown.map(controllerOf)));
  const seated = ({ player, type }: Control) => (type === undefined ? [] : { player: shown[player], type });

  const simulation = game.start(options, seed);
  const device =
    demo || replay
      ? undefined
      : createDeviceFeed(simulation, { localSeats: people, saved, controls: controls.flatMap(seated) });
  const feed: Feed =
    device ??
    (replay ? createRunFeed(simulation, replay) : createAutopilotFeed(simulation, game.autopilot(simulation, seed)));

  const scales = { assist: device ? speed / 100 : 1, view: 1, replay: 1 };
  function scale(which: keyof typeof scales, value: number) {
    scales[which] = value;
    feed.setSpeed(scales.assist * scales.view * scales.replay);
  }
  scale('view', 1);

  function runWith(result: object): PlayerRun {
    const { actions, steps } = feed.confirmed;
    const run = recordRun(game, options, seed, { actions, steps, result });
    const player = (own !== undefined && info.players?.[own]?.name) || nickname;
    return { ...run, player, speed, ...(givenSeats && { seats: givenSeats }) };
  }

  const progress = () => game.progress?.(simulation);
  const session = plan.isTest ? undefined : device?.session;
  const saver = session && createSaver({ heading: runWith({}), info, session, progress }, saved);
  const handOversOf = (seat?: number) =>
    feed.confirmed.actions.filter(({ player, type }) => type === HAND_OVER && player === seat);
  /** Once a computer has played the owner's seat, the game earns no record, daily score or badge of its own. */
  const isOwnPlay = () => handOversOf(own).length === 0;
  const isHandedOver = (seat: number) => Boolean(handOversOf(seat).at(-1)?.value);
  const isUsual = hasUsualSeats(game, { options, seats });
  const isRanked = () => info.ranked && isUsual && isOwnPlay();

  const board = isUsual ? game.board(options) : undefined;
  const ghosts = signal<readonly Ghost[]>([]);
  const play: Play = {
    simulation,
    options,
    seats,
    shown,
    own,
    outfit: outfit(),
    seed,
    watching: !device,
    speed,
    ...seatNames({
      seats,
      own,
      nickname,
      localSeats: feed.localSeats,
      players: info.players,
      isCast: Boolean(givenSeats),
    }),
    controllerOf,
    isRanked,
    ghosts: () => ghosts.value,
    send: (command, stamp) => device?.session.paused || feed.send(command, stamp),
    setSpeed: (value) => scale('view', value),
    ...storedScores(game, speed, device && board),
  };

  return {
    id,
    info,
    play,
    feed,
    get controls() {
      return bound.value;
    },
    /** Undefined for a game that is only watched, and for a test drive. */
    saver,
    ghosts,
    /** The player's record with these options, at this speed. */
    record: () => board && recordOn(game, board, speed),
    setReplaySpeed: (value: number) => scale('replay', value),
    /** The first release's rules have no seats to hand over. */
    canHandOver: !isOfFirstRelease({ game: game.id, rulesVersion: game.rulesVersion }),
    isHandedOver,
    /** Whether the person in a seat can't play, for want of their pad. Someone alone may use anything. */
    lacksPad: (seat: number) => feed.localSeats.length > 1 && isMissing(controllerOf(seat)) && !isHandedOver(seat),

    setController(this: void, seat: number, controller: Controller) {
      players.value = info.players = info.players?.map((player, at) =>
        player && at === seat ? { ...player, controller } : player,
      );
      saver?.saveAll();
    },

    start(now: number) {
      const { daily } = info;
      if (daily && !saved) info.firstTry = updateProfile((draft) => claimFirstTry(draft, game, daily, speed));
      feed.start(now);
      if (saver && !saved)
        savedGames(game)
          .filter((other) => isLeftOver(other, plan))
          .forEach(discard);
      saver?.saveAll();
    },

    /** Stores the records that are set in mid-game, such as a lap. */
    saveFeats(confirmedEvents: readonly unknown[]) {
      for (const event of confirmedEvents) {
        const feat = own === undefined ? undefined : game.featOf?.(simulation, event, own);
        if (!feat || !isRanked()) continue;
        saver?.saveNow();
        saveFeat({ game, id, options, speed, feat });
      }
    },

    /** Whether the player has played their whole part, so that the rules need only run on. */
    isDecided: () =>
      feed.skipToEnd !== undefined &&
      isBegun({ info, actions: feed.confirmed.actions }) &&
      Boolean(game.isDecided?.(simulation)),

    /** What a restart would throw away besides the round in view. */
    restartCost(): string | undefined {
      const cost = device && game.restartCost?.(simulation);
      return info.firstTry ? t('restart.firstTry') : cost && game.messages.phrase(cost);
    },

    finish(result: object): Outcome {
      plan.onResult?.(result);
      if (!saver) return { result };
      // Asked now, when there is something to lose. Some browsers ask the player in turn.
      navigator.storage?.persist?.().catch(() => {});
      saver.discard();
      const run = runWith(result);
      const counts = { ranked: isRanked(), firstTry: info.firstTry && isOwnPlay() };
      const earnings = saveResult({ game, run, ...info, ...counts });
      const date = counts.firstTry ? info.daily : undefined;
      const finished = { id, run, score: earnings?.score, isRanked: counts.ranked, date };
      sendToBoards(finished);
      return { result, run, earnings, finished };
    },
  };
}
