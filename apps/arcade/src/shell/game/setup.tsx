import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { completeOptions, describeOptions, specsFor } from '../../games/options.ts';
import { lastDevice } from '../../input/device.ts';
import { formatMeasure } from '../../games/words.ts';
import { Choices } from '../../ui/choices.tsx';
import { Stat } from '../../ui/stat.tsx';
import { BackButton } from '../buttons.tsx';
import { docked } from '../display.ts';
import { useFocus } from '../hooks.ts';
import { hashOf } from '../routes.ts';
import { hasFixedOptions, savedFor, type Plan } from '../runner/round.ts';
import type { Runner } from '../runner/runner.ts';
import { ControlList } from './control-list.tsx';
import { Terms } from './terms.tsx';

interface SetupProps {
  plan: Plan;
  /** Undefined while the game loads. */
  runner: Runner | undefined;
  progress: ReadonlySignal<number>;
  onQuit?(this: void): void;
}

export function Setup({ plan, runner, progress, onQuit }: SetupProps) {
  const { game } = plan;
  const play = runner?.round.value.play;
  const options = play?.options ?? plan.options;
  const saved = savedFor(plan);
  const controls = useMemo(() => runner?.presentation.controls(options), [runner, options]);
  const Briefing = runner?.presentation.Briefing;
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
        <BackButton onBack={onQuit} />
        <h1 id="title">{game.title}</h1>
        {board && best !== undefined && <Stat label="Best">{formatMeasure(board, best)}</Stat>}
      </header>
      <div class="scrolls" inert={!runner}>
        <div class="options">
          {runner ? (
            <p id="how-to-play">{runner.presentation.howToPlay(options, lastDevice.value)}</p>
          ) : (
            <progress value={progress} aria-label="Loading" />
          )}
          <Terms plan={plan} />
          {(hasFixedOptions(plan) ? [] : specsFor(game, options)).map(({ key, label, choices }) => (
            <Choices
              key={key}
              label={label}
              choices={choices}
              value={options[key]}
              onChange={(value) => choose(key, value)}
            />
          ))}
          {Briefing && play && <Briefing play={play} />}
        </div>
        {controls && !plan.demo && <ControlList controls={controls} />}
      </div>
      <footer>
        <button
          class="button primary"
          ref={useFocus<HTMLButtonElement>(Boolean(runner))}
          aria-describedby="how-to-play"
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
            onClick={() => runner?.continueSaved()}
          >
            Continue
          </button>
        )}
      </footer>
    </section>
  );
}
