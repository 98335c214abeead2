import type { ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { formatMeasure } from '../../games/measure.ts';
import { completeOptions, describeOptions, specsFor } from '../../games/options.ts';
import { loadProgress } from '../../profile/progress.ts';
import { Choices } from '../../ui/choices.tsx';
import { Stat } from '../../ui/stat.tsx';
import { LobbyLink } from '../buttons.tsx';
import { docked } from '../display.ts';
import { useFocus } from '../hooks.ts';
import { hashOf } from '../routes.ts';
import type { Plan } from '../runner/round.ts';
import type { Runner } from '../runner/runner.ts';
import { ControlList } from './control-list.tsx';

interface SetupProps {
  plan: Plan;
  /** Undefined while the game loads. */
  runner: Runner | undefined;
  progress: ReadonlySignal<number>;
}

export function Setup({ plan, runner, progress }: SetupProps) {
  const { game } = plan;
  const play = runner?.round.value.play;
  const options = play?.options ?? plan.options;
  const [saved] = useState(() => (plan.demo ? undefined : loadProgress(game)));
  const board = game.board(options);
  const best = board && play?.best(board);

  function choose(key: string, value: string) {
    const chosen = completeOptions(game, { ...options, [key]: value });
    history.replaceState(null, '', hashOf({ ...plan, options: chosen }));
    runner?.configure(chosen);
  }

  return (
    <section class="panel dock setup" ref={docked} aria-labelledby="title" aria-busy={!runner}>
      <header>
        <LobbyLink />
        <h1 id="title">{game.title}</h1>
        {board && best !== undefined && <Stat label="Best">{formatMeasure(board, best)}</Stat>}
      </header>
      <div class="scrolls" inert={!runner}>
        {runner ? (
          <p class="how-to-play">{runner.presentation.howToPlay(options)}</p>
        ) : (
          <progress value={progress} aria-label="Loading" />
        )}
        {specsFor(game, options).map(({ key, label, choices }) => (
          <Choices
            key={key}
            label={label}
            choices={choices}
            value={options[key]}
            onChange={(value) => choose(key, value)}
          />
        ))}
        {runner && !plan.demo && <ControlList controls={runner.presentation.controls(options)} />}
      </div>
      <footer>
        <button
          class="button primary"
          ref={useFocus<HTMLButtonElement>(Boolean(runner))}
          disabled={!runner}
          onClick={() => runner?.play()}
        >
          Play
        </button>
        {saved && (
          <button
            class="button"
            title={describeOptions(game, saved.options)}
            disabled={!runner}
            onClick={() => runner?.continueFrom(saved)}
          >
            Continue
          </button>
        )}
      </footer>
    </section>
  );
}
