import { useRef } from 'preact/hooks';
import type { Design } from '../../custom/fields.ts';
import type { Range } from '../../tracks/limits.ts';
import type { Session } from '../session.ts';
import { t } from '../words.ts';

interface SliderProps {
  label: string;
  range: Range;
  value: number;
  unit?: 'metres' | 'seconds' | 'degrees';
  onInput(this: void, value: number): void;
  onChange?(this: void): void;
}

export function Slider({ label, range, value, unit = 'metres', onInput, onChange }: SliderProps) {
  const text = t(`unit.${unit}`, { value });
  return (
    <label class="slider">
      <span class="label">{label}</span>
      <input
        type="range"
        {...range}
        value={value}
        aria-valuetext={text}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        onChange={onChange}
        // There is no `change` if the knob ends where it began.
        onPointerUp={onChange}
      />
      <b aria-hidden="true">{text}</b>
    </label>
  );
}

export interface Setting extends Pick<SliderProps, 'label' | 'range' | 'value' | 'unit'> {
  set(this: void, design: Design, value: number): Design;
}

/** One pull is one step, and every value on the way is applied to the design as it was before. */
export function SettingSlider({ session, set, ...slider }: Setting & { session: Session }) {
  const before = useRef<Design>(undefined);
  function pull(value: number) {
    if (!session.isMidStep.value || !before.current) before.current = session.design.value;
    session.show(set(before.current, value));
  }
  function letGo() {
    before.current = undefined;
    session.finish();
  }
  return <Slider {...slider} onInput={pull} onChange={letGo} />;
}
