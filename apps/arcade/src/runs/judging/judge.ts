import { formatClock, verifyInSlices, type Simulation } from '@sundown/core';
import * as v from 'valibot';
import { findGame } from '../../games/index.ts';
import { asStored, openCustomTrack, withRules, type Game } from '../../games/game.ts';
import { HAND_OVER, STEP, type Options } from '../../games/contract.ts';
import { completeOptions } from '../../games/options.ts';
import { excerpt, Refusal } from '../../games/refusal.ts';
import { auditLog, auditSeats } from './audit.ts';
import { damageOf, differenceOf } from './failed-replay.ts';
import { ofGame, type Finding, type Findings } from './findings.ts';
import { Count } from '../validate.ts';
import { inSlices, type SliceOptions } from './in-slices.ts';
import { LIMITS } from '../limits.ts';
import { hasUsualSeats, playedIn, type PlayerRun } from '../run.ts';

export interface Judgement extends Findings {
  /** It is unchecked only because that would take long. `anyLength` checks it. */
  isTooLong: boolean;
  game: Game;
  /** With every option filled in. */
  run: PlayerRun;
  /** What the run claims. */
  score: number | undefined;
}

export interface JudgeOptions extends SliceOptions {
  /** Also replays a run that asks for more work than any game of today does. Leave it off for a stranger's. */
  anyLength?: boolean;
}

type Decision = Pick<Judgement, 'status' | 'reason'> & Partial<Pick<Judgement, 'remarks' | 'isTooLong'>>;

const edited = (reason: Finding): Decision => ({ status: 'edited', reason });
const unchecked = (reason: Finding): Decision => ({ status: 'unchecked', reason });
const tooLong = (reason: Finding): Decision => ({ status: 'unchecked', reason, isTooLong: true });

function readClaim(game: Game, run: PlayerRun): { score?: number; isOutdated?: boolean } {
  try {
    const { score } = game.summarise(playedIn(game, run));
    return { score: v.is(Count, score) ? score : undefined, isOutdated: game.isOutdated?.(run.result as object) };
  } catch {
    // A stranger's result may have any shape. The replay then says how it differs.
    return {};
  }
}

/** What can be said of a run by its size alone. */
function checkLength(game: Game, run: PlayerRun, anyLength: boolean): Decision | undefined {
  const longest = game.longest?.(run.options, run.seats) ?? Infinity;
  if (run.steps > Math.ceil(longest / STEP)) {
    const values = { length: formatClock(run.steps * STEP), longest: formatClock(longest) };
    if (run.rulesVersion === game.rulesVersion) return edited({ id: 'length.impossible', values });
    return anyLength ? undefined : tooLong({ id: 'length.longerThanToday', values });
  }
  if (anyLength || run.actions.length <= LIMITS.actionsUnasked) return undefined;
  return tooLong({ id: 'length.manyInputs', values: { inputs: run.actions.length } });
}

function remarksOn(game: Game, run: PlayerRun): Finding[] {
  const remarks = (game.remarks?.(playedIn(game, run)) ?? []).map(ofGame);
  if (!hasUsualSeats(game, { ...run, seat: undefined })) remarks.push({ id: 'remark.otherSeats' });
  if (run.actions.some(({ type }) => type === HAND_OVER)) remarks.push({ id: 'remark.handOver' });
  if (run.rulesVersion < game.rulesVersion) remarks.push({ id: 'remark.earlierRules' });
  return remarks;
}

async function replay(game: Game, run: PlayerRun, slicing: SliceOptions): Promise<Decision> {
  const rules = asStored(await withRules(game), run);
  let simulation: Simulation;
  let steps = 0;
  // The verdict gives neither the simulation, which the audit needs, nor the step at which it ended.
  function start(options: Options, seed: number): Simulation {
    simulation = rules.start(options, seed);
    return { step: (...given) => (steps++, simulation.step(...given)), result: () => simulation.result() };
  }
  const { status, result } = await inSlices(verifyInSlices({ ...rules, start }, run), slicing);
  if (status === 'never-ends') return edited({ id: 'replay.neverEnds', values: { steps } });
  if (status === 'differs') return edited(differenceOf(run, { result, steps }));
  if (status !== 'confirmed') throw damageOf(run);
  const fault = rules.audit?.(simulation!, run.seat);
  return fault ? edited(ofGame(fault)) : { status, reason: { id: 'confirmed' }, remarks: remarksOn(game, run) };
}

/** The cheap checks come first, so that a short link can't ask for much work. */
async function decide(game: Game, run: PlayerRun, { anyLength = false, ...slicing }: JudgeOptions): Promise<Decision> {
  if (run.rulesVersion < 1 || run.rulesVersion > game.rulesVersion)
    return unchecked({ id: 'rules.unknown', values: { version: run.rulesVersion, current: game.rulesVersion } });
  const fault = auditSeats(game, run) ?? auditLog(run);
  return fault ? edited(fault) : (checkLength(game, run, anyLength) ?? replay(game, run, slicing));
}

/** Replays a run. Refuses one that can't be understood at all. */
export async function judge(stated: PlayerRun, options: JudgeOptions = {}): Promise<Judgement> {
  const game = findGame(stated.game);
  if (!game) throw new Refusal('run.unknownGame', { game: excerpt(stated.game) });
  const run = { ...stated, options: completeOptions(game, stated.options) };
  await openCustomTrack(game, run.options);
  const { score, isOutdated } = readClaim(game, run);
  const decision = isOutdated ? unchecked({ id: 'rules.outdated' }) : await decide(game, run, options);
  return { game, run, score, remarks: [], isTooLong: false, ...decision };
}
