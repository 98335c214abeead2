import { findBoard } from '@sundown/arcade/headless';
import { readBody } from '../http/api.ts';
import { Refused } from '../http/refusal.ts';
import { enter } from './enter.ts';
import type { Asked, Handlers } from './handler.ts';
import { refuseBanned } from './tokens.ts';
import { keepTrack } from './tracks/bounds.ts';

/** In bytes: a run file with all the actions that are replayed unasked. */
const LONGEST_RUN = 2_000_000;

type Sender = Pick<Asked<{ token: 'needed' }>, 'request' | 'address' | 'player' | 'limits'>;

/** For all `work` that takes up a replay thread. */
export function withinRunLimits<Result>({ address, player, limits }: Sender, work: () => Promise<Result>) {
  refuseBanned(player);
  limits.take('runs', address);
  limits.take('ownRuns', player.id);
  return limits.whileSending(address, player.id, work);
}

/** Reads a run's bytes within the sender's limits, for `check` to pass to a thread. This one never looks into them. */
export function receiveRun<Checked>(sender: Sender, check: (body: Uint8Array) => Promise<Checked>) {
  return withinRunLimits(sender, async () => {
    const body = await readBody(sender.request, LONGEST_RUN);
    if (!body) throw new Refused('tooLarge', { message: `A run has at most ${LONGEST_RUN} bytes. Send it packed.` });
    return check(body);
  });
}

export const sendRun: Handlers['sendRun'] = async (asked) => {
  const { pool, player, write, now } = asked;
  const { board, trackCode, ...run } = await receiveRun(asked, (body) => pool.check('entry', { body }));
  return write(async (db, writer) => {
    refuseBanned(writer);
    const placing = await enter(db, player.id, findBoard(board)!, run, now());
    if (trackCode) await keepTrack(db, player.id, board, trackCode);
    return placing;
  });
};
