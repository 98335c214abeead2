import { verifyInSlices } from '@sundown/core';
import * as v from 'valibot';
import { findGame } from '../games/index.ts';
import { atVersion, withRules, type Game } from '../games/game.ts';
import type { Options } from '../games/contract.ts';
import { completeOptions } from '../games/options.ts';
import { quote, Refusal } from '../games/refusal.ts';
import { Count } from './conform.ts';
import { inTurns, type Watcher } from './in-turns.ts';
import { printable } from './printable.ts';
import type { SignedRun } from './run.ts';

export interface Judgement {
  status: 'confirmed' | 'edited' | 'unchecked';
  /** Why, for the player. */
  message: string;
  game: Game;
  /** With every option filled in. */
  run: SignedRun;
  /** What the run claims. */
  score: number | undefined;
}

const LONGEST_DETAIL = 200;

function readClaim(game: Game, options: Options, result: object): { score?: number; isOutdated?: boolean } {
  try {
    const { score } = game.summarise(options, result);
    return { score: v.is(Count, score) ? score : undefined, isOutdated: game.isOutdated?.(result) };
  } catch {
    // A stranger's result may have any shape. The replay then says how it differs.
    return {};
  }
}

/** Replays a run. Refuses one that can't be understood at all. */
export async function judge(run: SignedRun, watcher: Watcher = {}): Promise<Judgement> {
  const game = findGame(run.game);
  if (!game) throw new Refusal(`The run is of a game that this arcade does not have: ${quote(run.game)}.`);
  const options = completeOptions(game, run.options);
  const { score, isOutdated } = readClaim(game, options, run.result as object);
  const claim = { game, run: { ...run, options }, score };
  if (isOutdated) {
    return {
      ...claim,
      status: 'unchecked',
      message: "The game has changed where this was played, so it can't be re-checked.",
    };
  }
  const verdict = await inTurns(verifyInSlices(atVersion(await withRules(game), run.rulesVersion), claim.run), watcher);
  const detail = printable(verdict.message.slice(0, LONGEST_DETAIL));
  switch (verdict.status) {
    case 'confirmed':
      return { ...claim, status: 'confirmed', message: 'Replaying its inputs gives exactly this result.' };
    case 'other-rules':
      return { ...claim, status: 'unchecked', message: `${detail}, so it can't be re-checked.` };
    case 'invalid':
      throw new Refusal(`The run is damaged: ${detail}.`);
    default:
      return { ...claim, status: 'edited', message: `This run was edited. ${detail}.` };
  }
}
