import { useLayoutEffect, useState } from 'preact/hooks';
import { isReserved, type Input } from '../../input/assign.ts';
import { captureInput } from '../../input/capture.ts';
import type { Control } from '../../input/control.ts';
import { defaultMapping, remapping } from '../../input/remap.ts';
import { changeSettings } from '../../profile/settings.ts';
import { announce } from '../../ui/announce.ts';
import { Prompt } from '../../ui/prompt.tsx';

const REFUSAL = 'That one is needed. Try another…';

/** A button for each control, which gives it the next key or pad button pressed. */
export function Remapper({ controls }: { controls: readonly Control[] }) {
  const [waiting, setWaiting] = useState<Control>();
  const [wasRefused, setRefused] = useState(false);
  const hasSeats = controls.some(({ player }) => player > 0);
  const nameOf = ({ player, label }: Control) => (hasSeats ? `Player ${player + 1}: ${label()}` : label());

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    announce(`Press a key or a pad button for ${nameOf(waiting)}. Escape cancels.`);
    const accepts = (input: Input) => {
      const isRefused = isReserved(input, controls);
      setRefused(isRefused);
      return !isRefused;
    };
    return captureInput(accepts, (pressed) => {
      if (pressed) changeSettings(remapping(pressed.board, waiting, pressed.input));
      announce(pressed ? `${nameOf(waiting)} is changed.` : 'Not changed.');
      setWaiting(undefined);
      setRefused(false);
    });
  }, [waiting]);
  useLayoutEffect(() => {
    if (wasRefused) announce(REFUSAL);
  }, [wasRefused]);

  return (
    <div class="remapper">
      {controls.map((control) => (
        <button key={control.id} class="row" onClick={() => setWaiting(control)}>
          <span>{nameOf(control)}</span>
          {control === waiting ? (
            <b>{wasRefused ? REFUSAL : 'Press a key or button…'}</b>
          ) : (
            <Prompt control={control} all />
          )}
        </button>
      ))}
      <button class="button" onClick={() => changeSettings(defaultMapping(controls))}>
        Reset controls
      </button>
    </div>
  );
}
