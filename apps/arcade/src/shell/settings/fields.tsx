import { hasSilentMode, overrideSilentMode } from '../../audio/audio.ts';
import type { Settings } from '../../profile/model/settings-schema.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { Choices } from '../../ui/choices.tsx';

type NamesOf<Value> = { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings];

export function Slider({
  name,
  label,
  min = 0,
  max = 1,
}: {
  name: NamesOf<number>;
  label: string;
  min?: number;
  max?: number;
}) {
  const value = settings.value[name];
  const percent = `${Math.round(value * 100)}%`;
  return (
    <label class="slider">
      <span class="label">{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={0.05}
        value={value}
        aria-valuetext={percent}
        onInput={(event) => changeSettings({ [name]: event.currentTarget.valueAsNumber })}
      />
      <b aria-hidden="true">{percent}</b>
    </label>
  );
}

export function Switch({ name, label }: { name: NamesOf<boolean>; label: string }) {
  return (
    <button
      class="row switch"
      role="switch"
      aria-checked={settings.value[name]}
      onClick={() => changeSettings({ [name]: !settings.value[name] })}
    >
      <span>{label}</span>
    </button>
  );
}

interface SelectorProps<Name extends keyof Settings> {
  name: Name;
  label: string;
  choices: readonly [value: Settings[Name], label: string, hint?: string][];
}

export function Selector<Name extends keyof Settings>({ name, label, choices }: SelectorProps<Name>) {
  const listed = choices.map(([value, text, hint]) => ({ value, label: text, hint }));
  return (
    <Choices
      label={label}
      choices={listed}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function Volumes() {
  return (
    <div onInput={() => overrideSilentMode(!settings.value.muted)}>
      <Slider name="music" label="Music" />
      <Slider name="effects" label="Effects" />
      {hasSilentMode() && <p class="aside">On silent? Move a slider to hear the arcade anyway.</p>}
    </div>
  );
}
