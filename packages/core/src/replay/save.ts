import { SNAPSHOT_FORMAT } from '../snapshot/snapshot-bytes.ts';
import { decodeActions, encodeActions } from './action-bytes.ts';
import { checkBytes, joinBytes, packNumbers, splitBytes, unpackNumbers } from './bytes.ts';
import type { SessionLog } from './session.ts';
import { snapshotsOf, type Simulation } from './simulation.ts';

const FORMAT = 66;

/**
 * A game as bytes: its snapshot, its step, what is pending, and the log. Without the `log` a save does not grow with
 * play, but the game that goes on from it has no run that `verify` can confirm.
 */
export function saveGame(simulation: Simulation, session: SessionLog, { log = true } = {}): Uint8Array<ArrayBuffer> {
  const snapshots = snapshotsOf(simulation);
  const { steps, step, pending } = session;
  // A step need not be whole, so it is stored as the bytes of a float.
  const heading = packNumbers(FORMAT, [steps, ...new Uint8Array(Float64Array.of(step).buffer)]);
  const actions = encodeActions(log ? [...session.actions, ...pending] : pending, step);
  return joinBytes(heading, joinBytes(actions, snapshots.encode(snapshots.take())));
}

/**
 * Puts a saved game into a simulation of the same rules and options, and returns the options for a session that goes
 * on from there. Throws, changing nothing, if the bytes are damaged or are of another game.
 */
export function loadGame(simulation: Simulation, bytes: Uint8Array) {
  checkBytes('a saved game', bytes);
  if (bytes[0] === SNAPSHOT_FORMAT) throw new Error('This is a snapshot, and no saved game: give it to decode()');
  const snapshots = snapshotsOf(simulation);
  const [heading, body] = splitBytes(bytes);
  const { from, step } = unpackNumbers(FORMAT, 'saved game', heading, (take, expect, next) => {
    const read = { from: next(), step: new Float64Array(Uint8Array.from(take(8)).buffer)[0] };
    expect(read.from >= 0 && read.step > 0 && read.step < Infinity);
    return read;
  });
  const [log, state] = splitBytes(body);
  const actions = decodeActions(log);
  snapshots.restore(snapshots.decode(state));
  return { from, step, actions };
}
