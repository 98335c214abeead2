// One page's connection, as its referee sees it.
import { SHOWN, type Action, type Command, type Connection, type RefusalReason, type Simulation } from '@sundown/core';
import { LATEST_DELIVERY, STEP } from '../../games/contract.ts';
import type { RefereeRules, Voided } from '../../games/referee-rules.ts';
import { judgeReaction, placeMove, type Claim } from './claims.ts';
import { readReport, writeBulletin, type Bulletin } from './messages.ts';
import { createPageClock } from './page-clock.ts';

/** Milliseconds between bulletins, at most: for a page that the game waits for, and for any other. */
const ASK_EVERY = { onTheClock: 60, otherwise: 500 };
/** Commands in one second, for each seat. Drumming on a key stays within it, even after a hiccup. */
const MOST_A_SECOND = 40;
/** Milliseconds for which one word to the table does for all of a page's void presses that answer no cue. */
const VOID_EVERY = 1000;
/** The most commands that wait for their step. */
const MOST_QUEUED = 64;

/** When a cue was raised, in play time, and sent, in real time. */
export interface Cue {
  raisedAt: number;
  sentAt: number;
}

export interface PeerSetting {
  simulation: Simulation;
  rules: RefereeRules;
  /** Whether a page may send this command at all. */
  allows(this: void, command: Command): boolean;
  cues: ReadonlyMap<number, Cue>;
  steps(this: void): number;
  /** No two bulletins share one, so that an answer to an earlier connection's is not taken for this one's. */
  nextNumber(this: void): number;
}

export type Peer = ReturnType<typeof createPeer>;

export function createPeer(
  seats: readonly number[],
  transmit: (bytes: Uint8Array<ArrayBuffer>) => void,
  { simulation, rules, allows, cues, steps, nextNumber }: PeerSetting,
) {
  const clock = createPageClock();
  const queue: (Claim & { index: number })[] = [];
  /** The seats that have reported a cue and not pressed since. */
  const reacting = new Set<number>();
  let commands = 0;
  let second = { since: -Infinity, firstIndex: 0 };
  let sentAt: number | undefined;
  let voidedAt = -Infinity;
  let isOpen = true;

  const time = () => steps() * STEP;
  const isOnTheClock = () => isOpen && seats.some((seat) => rules.isOnTheClock(simulation, seat));
  const isTiming = () => seats.some((seat) => rules.cues?.isTiming(simulation, seat));

  function post(now: number, update?: Bulletin['update'], restartsAt?: number) {
    const number = nextNumber();
    clock.noteSent({ number, sentAt: (sentAt = now), restartsAt });
    try {
      if (isOpen) transmit(writeBulletin({ number, steps: steps(), update }));
    } catch {
      // One broken socket must not stop the others' game.
      isOpen = false;
    }
  }

  function timeOf(claim: Claim, now: number): Claim {
    if (rules.cues) return judgeReaction(claim, clock, { now, time: time() });
    return isOnTheClock() ? placeMove(claim, clock, { now, time: time() }) : { ...claim, at: time() };
  }

  function take(command: Command, at: number, now: number): RefusalReason | undefined {
    const index = commands++;
    if (!seats.includes(command.player)) return 'not-yours';
    if (now - second.since >= 1000) second = { since: now, firstIndex: index };
    if (index - second.firstIndex >= MOST_A_SECOND * seats.length || queue.length >= MOST_QUEUED) return 'flood';
    const cue = command.type === SHOWN ? cues.get(command.value) : undefined;
    if ((command.type === SHOWN && !cue) || !allows(command)) return 'not-allowed';
    const claim = cue ? { command, at: Math.max(at, cue.raisedAt) } : timeOf({ command, at }, now);
    const isReaction = !cue && reacting.delete(command.player);
    if (cue) {
      clock.noteShown(claim.at, cue.sentAt);
      reacting.add(command.player);
    }
    // So the press that takes a seat back is no false start, and a stray one between rounds is not declared void.
    const isStray = rules.cues && !rules.takes(command, simulation);
    if (claim.fault ? !isReaction && (isStray || now - voidedAt < VOID_EVERY) : isStray) return undefined;
    if (claim.fault) voidedAt = now;
    queue.push({ ...claim, index });
    return undefined;
  }

  const connection: Connection = {
    receive(bytes, now) {
      if (!isOpen) return 'not-yours';
      const report = readReport(bytes);
      if (!report) return 'malformed';
      if (!clock.hear(report, now)) return 'out-of-order';
      return report.command && take(report.command, report.at, now);
    },
    close: () => void (isOpen = false),
    get open() {
      return isOpen;
    },
  };

  return {
    seats,
    clock,
    connection,
    isOnTheClock,
    isTiming,
    isOpen: () => isOpen,
    isNew: () => sentAt === undefined,

    update(kind: NonNullable<Bulletin['update']>['kind'], scene: Uint8Array, now: number) {
      // Or coming back would start a reaction's clock anew.
      const isMidway = kind === 'first' && isTiming();
      const restartsAt = kind === 'state' ? undefined : isMidway ? Infinity : time();
      post(now, { kind, settled: queue.at(0)?.index ?? commands, scene }, restartsAt);
    },

    keepAsking(now: number) {
      if (now - sentAt! >= ASK_EVERY[isOnTheClock() ? 'onTheClock' : 'otherwise']) post(now);
    },

    /** Its next command, if that belongs in the coming step and counts. A void one goes to `voided`. */
    takeDue(voided: Voided[]): Omit<Action, 'step'> | undefined {
      if (queue.length === 0) return undefined;
      const at = Math.max(queue[0].at, rules.notBefore?.(simulation, seats) ?? 0);
      if (at >= time() + STEP) return undefined;
      const { command, fault } = queue.shift()!;
      if (fault) voided.push({ type: 'void', seat: command.player, reason: fault });
      if (fault || !rules.takes(command, simulation)) return undefined;
      // A move that has waited behind another is made when its turn comes. A reaction can't be moved.
      if (!rules.cues) return { at: Math.max(at, time()), ...command };
      return at >= time() - LATEST_DELIVERY ? { at, ...command } : undefined;
    },
  };
}
