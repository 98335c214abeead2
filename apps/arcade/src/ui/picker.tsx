import { Glyph } from './glyph.tsx';
import './picker.css';

interface PickerProps {
  label: string;
  previousLabel: string;
  nextLabel: string;
  choices: readonly { value: string; label: string }[];
  value: string;
  onChange(this: void, value: string): void;
}

/** One of too many choices for a row. The buttons beside the list are for a pad, which can't open it. */
export function Picker({ label, previousLabel, nextLabel, choices, value, onChange }: PickerProps) {
  const index = choices.findIndex((choice) => choice.value === value);
  const stepper = (name: string, glyph: 'back' | 'next', by: number) => (
    <button
      class="button"
      aria-label={name}
      disabled={choices.length < 2}
      onClick={() => onChange(choices.at((index + by) % choices.length)!.value)}
    >
      <Glyph name={glyph} />
    </button>
  );
  return (
    <div class="picker">
      {stepper(previousLabel, 'back', -1)}
      <div class="row">
        {/* A closed list cuts a long name off, so it is transparent, and lies over text that can wrap. */}
        <span aria-hidden="true">{choices[index].label}</span>
        <Glyph name="next" />
        <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      </div>
      {stepper(nextLabel, 'next', 1)}
    </div>
  );
}
