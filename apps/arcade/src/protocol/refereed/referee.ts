// The server's side of a game with secrets. docs/fair-play.md says what it promises.
import { SHOWN, type Action, type Authority, type Command, type Simulation } from '@sundown/core';
import { STEP } from '../../games/contract.ts';
import type { RefereeRules, Voided } from '../../games/referee-rules.ts';
import { packScene, type Scene } from './messages.ts';
import { createPeer, type Cue, type Peer, type PeerSetting } from './peer.ts';

/** A longer gap between frames is the server's own doing, and it has simply waited. */
const LONGEST_FRAME = 500;
/** Milliseconds of a hold that are made up for. A page's reports come that far apart without holding anybody up. */
const CATCH_UP = 100;
/** One seat may hold the game up for this share of the time, and save up this many milliseconds of that. */
const HOLDS = { most: 2500, share: 0.5 };
/** Play time after which the referee itself reports a cue, as an audit takes no report after a second. */
const LATEST_REPORT = 960;

export type Referee = Pick<Authority<unknown>, 'frame' | 'connect' | 'send' | 'actions' | 'steps' | 'step' | 'result'>;

export function createReferee(simulation: Simulation, rules: RefereeRules, allows: PeerSetting['allows']): Referee {
  const snapshots = simulation.snapshots!;
  const peers = new Set<Peer>();
  const log: Action[] = [];
  const ownCommands: Command[] = [];
  /** By id. Those of a cue's seats that were people at the time. */
  const cues = new Map<number, Cue>();
  /** By seat, and so not renewed by coming back: the milliseconds for which it may yet hold the game up. */
  const holdsLeft = new Map<number, number>();
  let steps = 0;
  let time = 0;
  let lastFrame: number | undefined;
  let bulletins = 0;
  let scene = sceneWith([]);

  const isOver = () => simulation.result() !== undefined;
  const seats = () => [...holdsLeft.keys()];
  const unshown = (seat: number) => rules.cues?.unshown(simulation, seat) ?? [];
  const limitOf = (peer: Peer, now: number) =>
    peer.isOnTheClock() && peer.seats.every((seat) => holdsLeft.get(seat)! > 0) ? peer.clock.limitAt(now) : Infinity;

  function sceneWith(events: readonly unknown[]): Scene {
    const whole = snapshots.take();
    rules.hide(simulation);
    const snapshot = snapshots.encode(snapshots.take());
    snapshots.restore(whole);
    return { steps, events, snapshot };
  }

  /** At most one for each seat, like the pages' own: `takes` goes by the state before the step. */
  function overdueReports(): Command[] {
    return seats().flatMap((player) => {
      const value = unshown(player).find((id) => steps * STEP - (cues.get(id)?.raisedAt ?? Infinity) >= LATEST_REPORT);
      if (value === undefined) return [];
      // That screen's own report would have come later, so no reaction can be counted from this one.
      for (const peer of peers) if (peer.seats.includes(player)) peer.clock.noteShown(Infinity, 0);
      return { player, type: SHOWN, value };
    });
  }

  /** The referee's own commands have a step to themselves, as a hand-over changes what the pages' are worth. */
  function takeActions(voided: Voided[]): Action[] {
    const own = ownCommands.length > 0 ? ownCommands.splice(0) : overdueReports();
    const timed =
      own.length > 0
        ? own.map((command) => ({ at: steps * STEP, ...command }))
        : [...peers].flatMap((peer) => peer.takeDue(voided) ?? []);
    return timed.map((action) => ({ step: steps, ...action })).sort((first, second) => first.at - second.at);
  }

  function runStep(now: number): readonly unknown[] {
    const before = [...peers].map((peer) => ({ peer, wasOnTheClock: peer.isOnTheClock(), wasTiming: peer.isTiming() }));
    const voided: Voided[] = [];
    const actions = takeActions(voided);
    log.push(...actions);
    const happened = simulation.step(actions, ++steps * STEP);
    const events = [...voided, ...happened];
    const isSame = before.every(({ peer, wasOnTheClock }) => peer.isOnTheClock() === wasOnTheClock);
    if (isSame && actions.length + events.length === 0 && !isOver()) return events;

    for (const id of seats().flatMap(unshown)) if (!cues.has(id)) cues.set(id, { raisedAt: steps * STEP, sentAt: now });
    const { snapshot } = scene;
    scene = sceneWith(events);
    const packed = packScene(scene, snapshot);
    const isNews = happened.some((event) => rules.isNews(event));
    for (const { peer, wasOnTheClock, wasTiming } of before) {
      peer.update(!wasTiming && (isNews || !wasOnTheClock) ? 'restart' : 'state', packed, now);
    }
    return events;
  }

  function chargeForHold(held: number, elapsed: number, now: number) {
    const holding = [...peers].filter((peer) => limitOf(peer, now) < (steps + 1) * STEP).flatMap((peer) => peer.seats);
    for (const [seat, left] of holdsLeft) {
      holdsLeft.set(seat, Math.min(left + elapsed * HOLDS.share - (holding.includes(seat) ? held : 0), HOLDS.most));
    }
  }

  const setting: PeerSetting = { simulation, rules, allows, cues, steps: () => steps, nextNumber: () => bulletins++ };

  return {
    frame(now) {
      const elapsed = Math.min(now - (lastFrame ?? now), LONGEST_FRAME);
      const events: unknown[] = [];
      const mayRun = (end: number) => end <= time && [...peers].every((peer) => end <= limitOf(peer, now));
      lastFrame = now;
      time += elapsed;
      for (const peer of peers) {
        if (!peer.isOpen()) peers.delete(peer);
        else if (peer.isNew()) peer.update('first', packScene({ ...scene, events: [] }), now);
      }
      while (!isOver() && mayRun((steps + 1) * STEP)) events.push(...runStep(now));
      const held = Math.max(time - steps * STEP - CATCH_UP, 0);
      time -= held;
      chargeForHold(held, elapsed, now);
      if (!isOver()) for (const peer of peers) peer.keepAsking(now);
      return events;
    },
    connect(players, transmit) {
      for (const other of peers) if (other.seats.some((seat) => players.includes(seat))) other.connection.close();
      for (const seat of players) if (!holdsLeft.has(seat)) holdsLeft.set(seat, HOLDS.most);
      const peer = createPeer(players, transmit, setting);
      peers.add(peer);
      return peer.connection;
    },
    send: (command) => void ownCommands.push(command),
    actions: log,
    step: STEP,
    get steps() {
      return steps;
    },
    get result() {
      return simulation.result();
    },
  };
}
