import { Icon } from '@sundown/assets/look/icon.tsx';
import type { Control } from '../../../input/control.ts';
import { lastDevice } from '../../../input/device.ts';
import { pressable } from '../../../input/pressable.ts';
import { inputRouter } from '../../../input/router.ts';
import { stampOf } from '../../../input/stamp.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { t } from '../messages/play.ts';
import { lettersOf } from '../../../ui/letters.ts';
import type { PlayerControls } from './controls.ts';
import { acceleratesItself, buttonsWanted, isBound } from './assists.ts';
import type { Gauges } from './gauges.ts';

interface DialProps {
  gauges: Gauges;
  /** Undefined for a kart that nobody at this screen drives. */
  control: Control | undefined;
}

export function SpurDial({ gauges, control }: DialProps) {
  const state = gauges.spur.value;
  return (
    <button
      class={`dial spur ${state}`}
      style={gauges.spurRing}
      aria-label={t('dial.spur', { state })}
      {...(control && pressable(control))}
    >
      <Icon name="boot" />
      <b>{t(`spur.${state}`)}</b>
      {control && isBound(control) && <Prompt control={control} />}
    </button>
  );
}

export function ItemDial({ gauges, control }: DialProps) {
  const state = gauges.item.value;
  const item = state && state !== 'rolling' ? state : undefined;
  const name = item && t(`item.${item}`);
  const label = name ? t('dial.item.named', { name }) : t(state ? 'dial.item.rolling' : 'dial.item.none');
  return (
    <button
      class={`dial item ${state ?? 'empty'}`}
      style={gauges.itemRing}
      aria-label={label}
      {...(control && pressable(control))}
    >
      {item && <Icon key={state} name={item === 'lit' ? 'dynamite' : item} />}
      {state === 'rolling' && <i>?</i>}
      <b>{name ?? (state ? '' : t('control.item'))}</b>
      {control && isBound(control) && <Prompt control={control} />}
    </button>
  );
}

/** Two buttons that a thumb can also slide between. */
export function Steering({ controls }: { controls: PlayerControls }) {
  function slide(event: PointerEvent & { currentTarget: Element }) {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const side = event.clientX < left + width / 2 ? 'left' : 'right';
    inputRouter.move(`pointer ${event.pointerId}`, controls[side], stampOf(event));
  }
  return (
    <div class="corner bottom left steering" onPointerMove={slide}>
      {[controls.left, controls.right].map((control, index) => (
        <button key={control.id} class="thumb" aria-label={control.label()} {...pressable(control)}>
          <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d={index ? 'M9 4l8 8l-8 8' : 'M15 4l-8 8l8 8'} />
          </svg>
        </button>
      ))}
    </div>
  );
}

export function Pedals({ controls }: { controls: PlayerControls }) {
  const pedals = ['brake', 'drift', ...(acceleratesItself(controls) ? [] : (['accelerate'] as const))] as const;
  return pedals.map((name) => {
    const word = name === 'accelerate' ? t('pedal.accelerate') : controls[name].label();
    return (
      <button key={name} class={`thumb ${name}`} style={lettersOf(word)} {...pressable(controls[name])}>
        {word}
      </button>
    );
  });
}

export const LookBack = ({ control }: { control: Control }) => (
  <button class="thumb look-back" aria-label={control.label()} {...pressable(control)}>
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M19 20V9a6 6 0 0 0-12 0v10M2 14l5 6l5-6" />
    </svg>
  </button>
);

/** Lets someone with a mouse call up the buttons that a touch screen always has. */
export function ButtonsSwitch() {
  if (lastDevice.value !== 'keyboard') return null;
  return (
    <button
      class="panel icon-button"
      aria-label={t('buttons.label')}
      title={t('buttons.title')}
      aria-pressed={buttonsWanted.value}
      onClick={() => (buttonsWanted.value = !buttonsWanted.value)}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0ZM12 7v3" />
      </svg>
    </button>
  );
}
