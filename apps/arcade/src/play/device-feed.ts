import { createSession, PAUSE, type Action, type Session, type Simulation } from '@sundown/core';
import { LATEST_DELIVERY, STEP } from '../games/contract.ts';
import type { Feed } from './feed.ts';
import { PauseReason } from './pause-reason.ts';
import { sessionFeed } from './session-feed.ts';

export interface DeviceFeed extends Feed {
  /** What a save needs. */
  readonly session: Session<unknown>;
}

interface DeviceSetup {
  localSeats: readonly number[];
  /** The game so far, if it is being continued. */
  saved?: { actions: readonly Action[]; steps: number };
  /** The controls that a pause lets go of, by seat and action type. */
  controls: readonly Pick<Action, 'player' | 'type'>[];
}

/** The people at this device play. */
export function createDeviceFeed(simulation: Simulation, { localSeats, saved, controls }: DeviceSetup): DeviceFeed {
  const session = createSession(simulation, { step: STEP, maxLate: LATEST_DELIVERY, actions: saved?.actions });
  if (saved) session.skipTo(saved.steps);

  /** A page that was killed could log no pause. It gets the one that it missed, so that being killed gains nothing. */
  function addMissedPause(now: number) {
    const { actions, steps } = session;
    if (actions.findLast(({ type }) => type === PAUSE)?.step === steps - 1) return;
    session.pause(now, PauseReason.hidden);
    for (const { player, type } of controls) {
      const last = actions.findLast((action) => action.player === player && action.type === type);
      if (last?.value) session.send({ player, type, value: 0 }, now);
    }
    session.resume(now);
  }

  return Object.assign(sessionFeed(simulation, session), {
    session,
    localSeats,
    start(now) {
      session.frame(now);
      if (saved) addMissedPause(now);
    },
    send(command, stamp) {
      if (localSeats.includes(command.player)) session.send(command, stamp);
    },
    skipToEnd: () => void session.skipTo(Infinity),
  } satisfies Partial<DeviceFeed>) as DeviceFeed;
}
