import type { Command } from '@sundown/core';
import { useState } from 'preact/hooks';
import { stampOf } from '../../input/stamp.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { useFocus } from '../hooks.ts';
import { PauseReason } from '../runner/interruptions.ts';
import type { Runner } from '../runner/runner.ts';
import { Volumes } from '../settings/fields.tsx';
import { FullScreenSwitch } from '../settings/full-screen.tsx';

const EXPLANATIONS: Partial<Record<PauseReason, string>> = {
  [PauseReason.hidden]: 'The game waited while you were away.',
  [PauseReason.unfocused]: 'The game waited while you were away.',
  [PauseReason.graphics]: 'The graphics were interrupted. Resume when the picture is back.',
  [PauseReason.pad]: 'A pad was unplugged.',
  [PauseReason.continued]: 'This is where you left off.',
};

export function PauseMenu({ runner, onQuit }: { runner: Runner; onQuit(this: void): void }) {
  const explanation = EXPLANATIONS[runner.pauseReason.value];
  const round = runner.round.value;
  const { play } = round;
  const isDecided = round.isDecided();
  const cost = isDecided ? undefined : round.restartCost();
  const [isAsking, setAsking] = useState(false);
  const choices = play.watching ? [] : runner.presentation.pauseChoices?.(play);

  function choose(command: Command, stamp: number) {
    runner.resume(stamp);
    play.send(command, stamp);
  }

  return (
    <div class="veil">
      <section class="panel menu pause-menu" role="dialog" aria-labelledby="paused" aria-describedby="why">
        <h1 id="paused">Paused</h1>
        {explanation && (
          <p class="aside" id="why">
            {explanation}
          </p>
        )}
        <button
          class="button primary"
          ref={useFocus<HTMLButtonElement>()}
          onClick={(event) => runner.resume(stampOf(event))}
        >
          Resume
        </button>
        <button class="button" onClick={() => (cost ? setAsking(true) : runner.restart())}>
          Restart
        </button>
        <button class="button" onClick={onQuit}>
          Quit
        </button>
        {choices?.map(({ label, command }) => (
          <button key={label} class="button" onClick={(event) => choose(command, stampOf(event))}>
            {label}
          </button>
        ))}
        {isDecided && (
          <button class="button" onClick={() => runner.skipToEnd()}>
            Skip to results
          </button>
        )}
        {round.saver && (
          <p class="aside">{isDecided ? 'It counts even if you quit.' : 'If you quit, you can continue later.'}</p>
        )}
        <Volumes />
        <FullScreenSwitch />
      </section>
      {isAsking && (
        <Confirm
          title="Restart?"
          text={`This gives up ${cost}.${round.terms.daily ? ' Any later try is practice.' : ''}`}
          action="Start over"
          onConfirm={() => runner.restart()}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
