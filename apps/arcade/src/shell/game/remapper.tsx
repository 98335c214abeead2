import { useLayoutEffect, useState } from 'preact/hooks';
import { isReserved, type Hardware, type Input } from '../../input/assign.ts';
import { captureInput } from '../../input/capture.ts';
import type { Control } from '../../input/control.ts';
import { canUse, defaultMapping, remapping } from '../../input/remap.ts';
import { t } from '../../messages/game-screens.ts';
import { changeSettings } from '../../profile/settings.ts';
import { announce } from '../../ui/announce.ts';
import { Prompt } from '../../ui/prompt.tsx';

interface RemapperProps {
  controls: readonly Control[];
  /** Those of `controls` that are on show. */
  listed: readonly Control[];
}

/** A button for each control, which gives it the next key or pad button pressed. */
export function Remapper({ controls, listed }: RemapperProps) {
  const [waiting, setWaiting] = useState<Control>();
  const [wasRefused, setRefused] = useState(false);
  const isShared = controls.some(({ player }) => player > 0);
  const nameOf = ({ player, label }: Control) =>
    isShared ? t('remap.ofPlayer', { number: player + 1, control: label() }) : label();

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    announce(t('remap.instructions', { control: nameOf(waiting) }));
    const accepts = (input: Input, hardware: Hardware) => {
      if (!canUse(hardware, waiting)) return false;
      const isRefused = isReserved(input, controls);
      setRefused(isRefused);
      return !isRefused;
    };
    return captureInput(accepts, (pressed) => {
      if (pressed) changeSettings(remapping(pressed.hardware, waiting, pressed.input));
      announce(pressed ? t('remap.changed', { control: nameOf(waiting) }) : t('remap.unchanged'));
      setWaiting(undefined);
      setRefused(false);
    });
  }, [waiting]);
  useLayoutEffect(() => {
    if (wasRefused) announce(t('remap.reserved'));
  }, [wasRefused]);

  return (
    <div class="remapper">
      {listed
        .filter((control) => canUse('keys', control) || canUse('pad', control))
        .map((control) => (
          <button key={control.id} class="row" onClick={() => setWaiting(control)}>
            <span>{nameOf(control)}</span>
            {control === waiting ? (
              <b>{wasRefused ? t('remap.reserved') : t('remap.waiting')}</b>
            ) : (
              <Prompt control={control} all />
            )}
          </button>
        ))}
      <button class="button" onClick={() => changeSettings(defaultMapping(controls))}>
        {t('remap.reset')}
      </button>
    </div>
  );
}
