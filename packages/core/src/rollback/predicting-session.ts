import { finite, nonNegative } from '../check.ts';
import { clamp } from '../math/scalar.ts';
import { checkCommand, DEFAULT_STEP, type Command } from '../replay/action.ts';
import { loadGame } from '../replay/save.ts';
import type { Session } from '../replay/session.ts';
import { snapshotsOf, type Simulation } from '../replay/simulation.ts';
import { createEventTracker, withoutMeasures, type FrameEvents } from './event-tracker.ts';
import { createLeadClock } from './lead-clock.ts';
import { decodeMessage, encodeMessage, type Message, type MessageOf, type RefusalReason } from './messages.ts';
import { createOutbox } from './outbox.ts';
import { createPrediction } from './prediction.ts';
import { place } from './schedule.ts';

export interface PredictingSessionOptions<Event> {
  /**
   * What makes an event the same one after a rollback, as a string or a number. By default it is the event's JSON,
   * without numbers that are not whole or are named `age`, `at`, `step` or `time`.
   */
  identify?(this: void, event: Event): unknown;
  /** How far a rollback may move an event that is still the same one: 100 ms by default. */
  tolerance?: number;
}

/** A page's game. It runs ahead of the authority's on a guess, and rolls back when told otherwise. */
export interface PredictingSession<Event, Result = unknown> extends Pick<
  Session<Event, Result>,
  'steps' | 'step' | 'time' | 'alpha'
> {
  /** Corrects what was guessed wrong, and runs every step that is due. */
  frame(now: number): FrameEvents<Event>;
  /** Plays a command that happened at `stamp`, and transmits it at once. It is dropped unless it is for one of `players`. */
  send(command: Command, stamp: number): void;
  /** Takes a message from the authority. Throws if it is damaged, or holds a snapshot of another game. */
  receive(bytes: Uint8Array): void;
  /** Whom this page plays for. */
  readonly players: readonly number[];
  /** How many steps the authority is known to have run. */
  readonly confirmedSteps: number;
  /** True while the game stands still for want of news: before the first snapshot, and `maxLead` after the last update. */
  readonly waiting: boolean;
  /** How often a guess was wrong. */
  readonly rollbacks: number;
  /** How often the state has been found to differ from the authority's. */
  readonly desyncs: number;
  /** Why the authority last refused something, if it ever has. */
  readonly refusal: RefusalReason | undefined;
  /** The result, once the authority has confirmed it. */
  readonly result: Result | undefined;
}

const PING_EVERY = 100;
/** While the delay holds steady. */
const STEADY_PING_EVERY = 500;
/** One ping is out at a time, so that a hiccup spoils one sample. After this long it is taken to be lost. */
const PING_TIMEOUT = 2000;
/** An event this long before the last confirmed step is too old to play. */
const STALE = 250;
/** With this much confirmed and no frame, as in a hidden tab, the game is run on as messages come. */
const MAX_BACKLOG = 2000;

/** `simulation` must come from the same rules, options and seed as the authority's. */
export function createPredictingSession<Event, Result = unknown>(
  simulation: Simulation<Event, Result>,
  transmit: (bytes: Uint8Array<ArrayBuffer>) => void,
  { identify = withoutMeasures, tolerance = 100 }: PredictingSessionOptions<Event> = {},
): PredictingSession<Event, Result> {
  snapshotsOf(simulation);
  nonNegative('tolerance', tolerance);
  const post = (message: Message) => transmit(encodeMessage(message));
  const clock = createLeadClock();
  const outbox = createOutbox(post);
  const events = createEventTracker(identify);
  let game: ReturnType<typeof createPrediction<Event, Result>> | undefined;
  let step = DEFAULT_STEP;
  let maxLead = 0;
  let maxLate = 0;
  let ping = { sent: -Infinity, wait: 0 };
  let isDesynced = false;
  let desyncs = 0;
  let rollbacks = 0;
  let refusal: RefusalReason | undefined;

  const steps = () => game?.steps() ?? 0;
  const confirmedSteps = () => game?.confirmed ?? 0;
  const confirmedTime = () => confirmedSteps() * step;
  const horizon = () => Math.floor(confirmedTime() + maxLead);
  const earliest = () => Math.max(Math.ceil(confirmedTime() - maxLate), 0);
  const oldestToPlay = () => (Math.max(confirmedTime(), clock.wanted() - maxLead) - STALE) / step;

  /** It goes at least as far as is confirmed. */
  function runTo(target = 0) {
    game!.runTo(
      target,
      outbox.unanswered().map((command) => place(command, confirmedSteps(), step, maxLate)),
    );
    events.confirm(confirmedSteps(), oldestToPlay());
  }

  function checked(agrees: boolean) {
    if (agrees || isDesynced) return;
    isDesynced = true;
    desyncs++;
    post({ kind: 'resync' });
  }

  function startFrom(snapshot: MessageOf<'snapshot'>) {
    if (game) runTo();
    const saved = loadGame(simulation, snapshot.game);
    ({ step } = saved);
    ({ maxLead, maxLate } = snapshot);
    events.undoFrom(0);
    game = createPrediction(simulation, saved, {
      happened: (event, at) => events.add(event, at, tolerance / step),
      undone(from) {
        rollbacks++;
        events.undoFrom(from);
      },
      checked,
    });
    isDesynced = false;
    ping.wait = 0;
    outbox.restart(snapshot.receipts, earliest());
  }

  function keepPinging(now: number) {
    if (Math.abs(now - ping.sent) < ping.wait) return;
    ping = { sent: Math.round(now), wait: PING_TIMEOUT };
    post({ kind: 'ping', sent: ping.sent, seen: confirmedSteps() });
  }

  return {
    frame(now) {
      finite('now', now);
      const isPlaying = game && game.result === undefined;
      clock.tick(now, confirmedTime(), isPlaying ? horizon() : confirmedTime());
      if (isPlaying) {
        runTo(Math.floor(clock.now() / step));
        keepPinging(now);
      }
      return events.collect(
        game?.result === undefined ? confirmedSteps() - tolerance / step : Infinity,
        oldestToPlay(),
      );
    },
    send(command, stamp) {
      const checkedCommand = checkCommand(command);
      const at = Math.round(clock.timeAt(finite('stamp', stamp)));
      if (game?.result !== undefined) return;
      if (!game || at >= horizon() || outbox.isHolding()) outbox.hold(checkedCommand);
      else outbox.send(checkedCommand, Math.max(at, earliest()));
    },
    receive(bytes) {
      const message = decodeMessage(bytes);
      if (message.kind === 'refusal') refusal = message.reason;
      if (message.kind === 'pong' && message.sent === ping.sent) {
        ping.wait = clock.sample(message.sent, message.arrived) ? STEADY_PING_EVERY : PING_EVERY;
      }
      if (message.kind === 'snapshot') startFrom(message);
      else if (message.kind === 'update' && game) {
        game.update(message);
        outbox.acknowledge(message.receipts);
        if (confirmedTime() - steps() * step > MAX_BACKLOG) runTo();
      } else return;
      outbox.release(clamp(Math.floor(clock.now()), earliest(), horizon()));
    },
    get players() {
      return outbox.players();
    },
    get steps() {
      return steps();
    },
    get confirmedSteps() {
      return confirmedSteps();
    },
    get step() {
      return step;
    },
    get time() {
      return clock.now();
    },
    get alpha() {
      return clamp(clock.now() / step - steps(), 0, 1);
    },
    get waiting() {
      return clock.now() >= horizon();
    },
    get rollbacks() {
      return rollbacks;
    },
    get desyncs() {
      return desyncs;
    },
    get refusal() {
      return refusal;
    },
    get result() {
      return game?.result;
    },
  };
}
