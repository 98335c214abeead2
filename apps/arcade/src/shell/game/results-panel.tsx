import type { ComponentChildren } from 'preact';
import { t } from '../../messages/game-screens.ts';
import { dockRef } from '../browser/display.ts';
import type { GameLoop } from '../runner/game-loop.ts';
import { BackButton } from '../widgets/buttons.tsx';

interface ResultsPanelProps {
  runner: GameLoop;
  onBack?(this: void): void;
  /** The rewards and the buttons. */
  children: ComponentChildren;
}

/** A finished game's headline and its own table. */
export function ResultsPanel({ runner, onBack, children }: ResultsPanelProps) {
  const { presentation } = runner;
  const { play } = runner.attempt.value;
  const { result } = runner.outcome.value!;
  return (
    <section
      class="panel dock results"
      ref={dockRef}
      role="dialog"
      aria-labelledby="headline"
      aria-describedby="outcome"
    >
      <header>
        <BackButton onBack={onBack} />
        <h1 id="headline">{presentation.headline(result, play)}</h1>
      </header>
      <div class="scrolls" tabIndex={0} role="group" aria-label={t('results.title')}>
        <div id="outcome">
          <presentation.Results result={result} play={play} />
        </div>
      </div>
      {children}
    </section>
  );
}
