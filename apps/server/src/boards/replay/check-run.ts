// Decides whether a stranger's run counts. It takes tens of milliseconds, so only a worker thread calls it.
import { isDeepStrictEqual } from 'node:util';
import {
  boardPlayedFor,
  completeOptions,
  DAILY_GAMES,
  dailyRound,
  describeJudgement,
  findGame,
  HAND_OVER,
  hasUsualSeats,
  judge,
  loadTrackCodes,
  packRun,
  Refusal,
  runsInFile,
  TRACK_GAME,
  unpackRun,
  withRules,
  type Game,
  type PlayerRun,
} from '@sundown/arcade/headless';
import { Refused } from '../../http/refusal.ts';
import { readName } from '../names.ts';
import { followsAutopilot } from './autopilot.ts';
import { fingerprintOf } from './fingerprint.ts';

const PACKED = /^[\w-]+$/;

/** Gives the run with every option filled in. */
function read(body: Uint8Array): { game: Game; run: PlayerRun } {
  try {
    const text = Buffer.from(body).toString('latin1').trim();
    const run = PACKED.test(text) ? unpackRun(text) : runsInFile(body)[0]();
    const game = findGame(run.game);
    if (!game) throw new Refused('noBoard');
    if (run.rulesVersion < game.rulesVersion) throw new Refused('olderRules');
    if (run.rulesVersion > game.rulesVersion) throw new Refused('newerRules');
    return { game, run: { ...run, options: completeOptions(game, run.options) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message } = error;
    if (code === 'data.tooNew') throw new Refused('newerRules', { message });
    throw new Refused(/^limit\.(?!nickname)|tooLarge/.test(code) ? 'tooLarge' : 'unreadable', { message });
  }
}

/** Gives the score. The cheap checks come first. */
async function confirm(game: Game, run: PlayerRun): Promise<number> {
  if (run.speed < 100) throw new Refused('slowed');
  if (run.actions.some(({ type }) => type === HAND_OVER)) throw new Refused('computerPlayed');
  if (!hasUsualSeats(game, run)) throw new Refused('unusualSeats');
  const judgement = await judge(run, { rests: false }).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refused('notConfirmed', { message: error.message }) : error;
  });
  const { status, isTooLong, score } = judgement;
  if (status !== 'confirmed') {
    const code = status === 'edited' ? 'notConfirmed' : isTooLong ? 'tooLarge' : 'olderRules';
    throw new Refused(code, { message: describeJudgement(judgement).message });
  }
  if (score === undefined) throw new Refused('unfinished');
  return score;
}

/** A page's run may also be a demo. */
async function confirmSent(game: Game, run: PlayerRun): Promise<number> {
  const score = await confirm(game, run);
  if (followsAutopilot(await withRules(game), run)) throw new Refused('computerPlayed');
  return score;
}

/** Each throws `Refused` for a run that does not count. */
export const CHECKS = {
  async entry({ body }: { body: Uint8Array }) {
    const { game, run } = read(body);
    const board = boardPlayedFor(game.id, run.options);
    if (!board) throw new Refused('noBoard');
    if (board.enteredBy !== 'run') throw new Refused('rankedOnly');
    const score = await confirmSent(game, run);
    const trace = (await game.loadTracer!())(run.result as object, run.actions);
    // The names in a run have passed no filter, and would outlive a rename.
    const trackCode = board.trackKey && (await loadTrackCodes()).rename(run.options.track, '');
    const packed = packRun({ ...run, player: '', options: { ...run.options, ...(trackCode && { track: trackCode }) } });
    return { board: board.id, score, packed, trackCode, ...fingerprintOf(`${board.id} ${board.edition}`, trace) };
  },

  /** The server's own, which is held to the same checks, so that no entry's replay can fail. */
  async refereed({ body }: { body: Uint8Array }) {
    const { game, run } = read(body);
    return { score: await confirm(game, run) };
  },

  /** A track for the gallery, under its name as the filter leaves it. */
  async published({ code }: { code: string }) {
    const codes = await loadTrackCodes();
    try {
      codes.open(code);
    } catch (error) {
      throw error instanceof Refusal ? new Refused('badTrack', { message: error.message }) : error;
    }
    const labelOf = (any: string) => TRACK_GAME.customTracks!.labelOf(any)!;
    // The code has held it to its length already.
    const namedCode = codes.rename(code, readName(labelOf(code).name, Infinity));
    return { ...labelOf(namedCode), namedCode };
  },

  async daily({ body, date }: { body: Uint8Array; date: string }) {
    const { game, run } = read(body);
    const round = DAILY_GAMES.includes(game) && dailyRound(game, date);
    if (!isDeepStrictEqual(round, { options: run.options, seed: run.seed })) throw new Refused('wrongRound');
    return { game: game.id, score: await confirmSent(game, run) };
  },
};

export type Checks = typeof CHECKS;
