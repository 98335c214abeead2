import type { ComponentChildren } from 'preact';
import { t } from '../../messages/game-screens.ts';
import { packedReplay } from '../../profile/storage/run-keys.ts';
import { useFocus } from '../browser/hooks.ts';
import { optional } from '../routing/lazy.tsx';
import { reconfigure } from '../seats/seats.tsx';
import { hasFixedOptions, type Plan } from '../runner/plan.ts';
import type { Runner } from '../runner/runner.ts';
import { shareOwnRun } from '../widgets/share-run.ts';
import { ResultsPanel } from './results-panel.tsx';
import { Rewards } from './rewards.tsx';

const BoardPlace = optional(async () => (await import('../boards/place.tsx')).BoardPlace);

interface ResultsProps {
  plan: Plan;
  runner: Runner;
  onQuit?(this: void): void;
  /** In place of Play again. */
  onward?: ComponentChildren;
}

export function Results({ plan, runner, onQuit, onward }: ResultsProps) {
  const { presentation } = runner;
  const { play, id, info } = runner.attempt.value;
  const { result, run, earnings, finished } = runner.outcome.value!;
  const next = hasFixedOptions(plan) ? undefined : presentation.next?.(result, play);
  const focused = useFocus<HTMLButtonElement>();

  return (
    <ResultsPanel runner={runner} onBack={onQuit}>
      {run && earnings && <Rewards game={plan.game} run={run} info={info} earnings={earnings} />}
      {finished && plan.game.sharedBoards && <BoardPlace finished={finished} />}
      <footer>
        {next && (
          <button class="button primary next" ref={focused} onClick={() => reconfigure(runner, next.options)}>
            {next.label}
          </button>
        )}
        {onward ?? (
          <button
            class={next ? 'button' : 'button primary'}
            ref={next ? undefined : focused}
            onClick={() => runner.restart()}
          >
            {plan.replay ? t('results.watchAgain') : t('results.playAgain')}
          </button>
        )}
        {run && (
          <button class="button" onClick={() => void shareOwnRun(plan.game, run, earnings?.score)}>
            {t('results.share')}
          </button>
        )}
        {packedReplay(id) && (
          <a class="button" href={`#/replay/${id}`}>
            {t('results.replay')}
          </a>
        )}
        {!hasFixedOptions(plan) && (
          <button class="button" onClick={() => runner.configure(play.options)}>
            {t('results.setup')}
          </button>
        )}
      </footer>
    </ResultsPanel>
  );
}
