import type { Command } from '@sundown/core';
import { useState } from 'preact/hooks';
import { HAND_OVER } from '../../games/contract.ts';
import { stampOf } from '../../input/stamp.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { useFocus } from '../hooks.ts';
import { PauseReason } from '../../play/pause-reason.ts';
import type { Attempt } from '../runner/attempt.ts';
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

/** Where several people play, one can leave the sofa and come back. */
function handOvers({ play, feed: { localSeats }, isHandedOver }: Attempt) {
  if (localSeats.length < 2) return [];
  const playing = localSeats.filter((seat) => !isHandedOver(seat));
  return localSeats.flatMap((player) => {
    const name = play.nameOf(player);
    if (isHandedOver(player)) return { label: `${name} is back`, command: { player, type: HAND_OVER, value: 0 } };
    return playing.length > 1
      ? { label: `Computer plays for ${name}`, command: { player, type: HAND_OVER, value: 1 } }
      : [];
  });
}

export function PauseMenu({ runner, onQuit }: { runner: Runner; onQuit(this: void): void }) {
  const explanation = EXPLANATIONS[runner.pauseReason.value];
  const attempt = runner.attempt.value;
  const { play } = attempt;
  const isDecided = attempt.isDecided();
  const cost = isDecided ? undefined : attempt.restartCost();
  const [isAsking, setAsking] = useState(false);
  const choices = play.watching ? [] : [...(runner.presentation.pauseChoices?.(play) ?? []), ...handOvers(attempt)];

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
        {attempt.saver && (
          <p class="aside">{isDecided ? 'It counts even if you quit.' : 'If you quit, you can continue later.'}</p>
        )}
        <Volumes />
        <FullScreenSwitch />
      </section>
      {isAsking && (
        <Confirm
          title="Restart?"
          text={`This gives up ${cost}.${attempt.info.daily ? ' Any later try is practice.' : ''}`}
          action="Start over"
          onConfirm={() => runner.restart()}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
