import { formatClock, verifyInSlices, type Simulation } from '@sundown/core';
import * as v from 'valibot';
import { findGame } from '../../games/index.ts';
import { asStored, withRules, type Game } from '../../games/game.ts';
import { HAND_OVER, STEP, type Options } from '../../games/contract.ts';
import { completeOptions } from '../../games/options.ts';
import { quote, Refusal } from '../../games/refusal.ts';
import { grouped } from '../../games/words.ts';
import { auditLog, auditSeats } from './audit.ts';
import { Count } from '../validate.ts';
import { inSlices, type Watcher } from './in-slices.ts';
import { LIMITS } from '../limits.ts';
import { printable } from '../printable.ts';
import { playedIn, type PlayerRun } from '../run.ts';

export interface Judgement {
  status: 'confirmed' | 'edited' | 'unchecked';
  /** Why, for the player. */
  message: string;
  /** Sentences on what makes a confirmed run hard to believe or to compare. */
  remarks: readonly string[];
  /** It is unchecked only because that would take long. `anyLength` checks it. */
  isTooLong: boolean;
  game: Game;
  /** With every option filled in. */
  run: PlayerRun;
  /** What the run claims. */
  score: number | undefined;
}

export interface JudgeOptions extends Watcher {
  /** Also replays a run that asks for more work than any game of today does. Leave it off for a stranger's. */
  anyLength?: boolean;
}

type Finding = Pick<Judgement, 'status' | 'message'> & Partial<Pick<Judgement, 'remarks' | 'isTooLong'>>;

const LONGEST_DETAIL = 200;

const edited = (detail: string): Finding => ({ status: 'edited', message: `This run was edited. ${detail}.` });
const unchecked = (detail: string): Finding => ({
  status: 'unchecked',
  message: `${detail}, so it can't be re-checked.`,
});
const tooLong = (detail: string): Finding => ({
  status: 'unchecked',
  isTooLong: true,
  message: `${detail}, so it is checked only if you ask.`,
});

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
function weigh(game: Game, run: PlayerRun, anyLength: boolean): Finding | undefined {
  const longest = game.longest?.(run.options) ?? Infinity;
  if (run.steps > Math.ceil(longest / STEP)) {
    const detail = `It lasts ${formatClock(run.steps * STEP)}, and this game ends by ${formatClock(longest)}`;
    if (run.rulesVersion === game.rulesVersion) return edited(detail);
    return anyLength ? undefined : tooLong(`${detail} under today's rules`);
  }
  if (anyLength || run.actions.length <= LIMITS.actionsUnasked) return undefined;
  return tooLong(`It holds ${grouped(run.actions.length)} inputs, far more than a game needs`);
}

function remarksOn(game: Game, run: PlayerRun): string[] {
  const remarks = (game.remarks?.(playedIn(game, run)) ?? []).map(game.messages.phrase);
  if (run.actions.some(({ type }) => type === HAND_OVER)) remarks.push('A computer played a part of it for someone.');
  if (run.rulesVersion < game.rulesVersion)
    remarks.push("It was played under earlier rules, which differ from today's.");
  return remarks;
}

async function replay(game: Game, run: PlayerRun, watcher: Watcher): Promise<Finding> {
  const rules = asStored(await withRules(game), run);
  let simulation: Simulation;
  const start = (options: Options, seed: number) => (simulation = rules.start(options, seed));
  const verdict = await inSlices(verifyInSlices({ ...rules, start }, run), watcher);
  const detail = printable(verdict.message.slice(0, LONGEST_DETAIL));
  if (verdict.status === 'invalid') throw new Refusal(`The run is damaged: ${detail}.`);
  if (verdict.status !== 'confirmed') return edited(detail);
  const fault = rules.audit?.(simulation!);
  if (fault) return edited(game.messages.phrase(fault).replace(/\.$/, ''));
  return {
    status: 'confirmed',
    message: 'Replaying its inputs gives exactly this result.',
    remarks: remarksOn(game, run),
  };
}

/** The cheap checks come first, so that a short link can't ask for much work. */
async function examine(game: Game, run: PlayerRun, { anyLength = false, ...watcher }: JudgeOptions): Promise<Finding> {
  if (run.rulesVersion < 1 || run.rulesVersion > game.rulesVersion) {
    return unchecked(
      `The run is of rules version ${run.rulesVersion}, and these rules are version ${game.rulesVersion}`,
    );
  }
  const fault = auditSeats(game, run) ?? auditLog(run);
  return fault ? edited(fault) : (weigh(game, run, anyLength) ?? replay(game, run, watcher));
}

/** Replays a run. Refuses one that can't be understood at all. */
export async function judge(stated: PlayerRun, options: JudgeOptions = {}): Promise<Judgement> {
  const game = findGame(stated.game);
  if (!game) throw new Refusal(`The run is of a game that this arcade does not have: ${quote(stated.game)}.`);
  const run = { ...stated, options: completeOptions(game, stated.options) };
  const { score, isOutdated } = readClaim(game, run);
  const finding = isOutdated
    ? unchecked('The game has changed where this was played')
    : await examine(game, run, options);
  return { game, run, score, remarks: [], isTooLong: false, ...finding };
}
