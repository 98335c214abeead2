import { createSession } from '@sundown/core';
import { STEP } from '../games/contract.ts';
import { asStored, openCustomTrack, withRules, type Game } from '../games/game.ts';
import { completeOptions } from '../games/options.ts';
import { Refusal } from '../games/refusal.ts';
import { LIMITS } from '../runs/limits.ts';
import type { PlayerRun } from '../runs/run.ts';

/** Makes a whole run of one that was stored in mid-game for a record, by giving up where its log ends. */
export async function finishRun(game: Game, run: PlayerRun): Promise<PlayerRun> {
  await openCustomTrack(game, run.options);
  const rules = asStored(await withRules(game), run);
  const simulation = rules.start(completeOptions(game, run.options), run.seed);
  const session = createSession(simulation, { step: STEP, actions: run.actions });
  session.skipTo(run.steps);
  for (const command of rules.giveUp?.(simulation) ?? []) session.send(command, 0);
  session.skipTo(LIMITS.steps);
  const { actions, steps, result } = session;
  if (!result) throw new Refusal('run.neverEnds');
  return { ...run, actions, steps, result };
}
