import { Glyph } from './glyph.tsx';

interface PickerProps {
  label: string;
  choices: readonly { value: string; label: string }[];
  value: string;
  onChange(this: void, value: string): void;
}

/** One of too many choices for a row. The buttons beside the list are for a pad, which can't open it. */
export function Picker({ label, choices, value, onChange }: PickerProps) {
  const place = choices.findIndex((choice) => choice.value === value);
  const stepper = (name: string, glyph: 'back' | 'next', by: number) => (
    <button
      class="button"
      aria-label={`${name} ${label.toLowerCase()}`}
      disabled={choices.length < 2}
      onClick={() => onChange(choices.at((place + by) % choices.length)!.value)}
    >
      <Glyph name={glyph} />
    </button>
  );
  return (
    <div class="picker">
      {stepper('Previous', 'back', -1)}
      <div class="row">
        {/* A closed list cuts a long name off, so it lies unseen over words that can wrap. */}
        <span aria-hidden="true">{choices[place].label}</span>
        <Glyph name="next" />
        <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      </div>
      {stepper('Next', 'next', 1)}
    </div>
  );
}
