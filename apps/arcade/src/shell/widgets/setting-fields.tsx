import { hasSilentMode, overrideSilentMode } from '../../audio/audio.ts';
import { formatPercent } from '../../messages/format.ts';
import { t } from '../../messages/ui.ts';
import type { Settings } from '../../profile/model/settings-schema.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { Choices } from '../../ui/choices.tsx';
import { Toggle } from '../../ui/toggle.tsx';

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
  const percent = formatPercent(value);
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
  const isOn = settings.value[name];
  return <Toggle label={label} isOn={isOn} onToggle={() => changeSettings({ [name]: !isOn })} />;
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
      <Slider name="music" label={t('volume.music')} />
      <Slider name="effects" label={t('volume.effects')} />
      {hasSilentMode() && <p class="aside">{t('volume.silentMode')}</p>}
    </div>
  );
}
