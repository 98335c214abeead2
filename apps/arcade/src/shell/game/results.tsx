import { docked } from '../display.ts';
import { useFocus } from '../hooks.ts';
import type { Plan } from '../runner/round.ts';
import type { Runner } from '../runner/runner.ts';

export function Results({ runner }: { plan: Plan; runner: Runner }) {
  const { presentation } = runner;
  const { play } = runner.round.value;
  const { result } = runner.outcome.value!;
  return (
    <section class="panel dock results" ref={docked} role="dialog" aria-labelledby="headline">
      <header>
        <h1 id="headline">{presentation.headline(result, play.options)}</h1>
      </header>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Results">
        <presentation.Results result={result} play={play} />
      </div>
      <footer>
        <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={() => runner.restart()}>
          Play again
        </button>
        <button class="button" onClick={() => runner.configure(play.options)}>
          Setup
        </button>
        <a class="button" href="#/">
          Lobby
        </a>
      </footer>
    </section>
  );
}
