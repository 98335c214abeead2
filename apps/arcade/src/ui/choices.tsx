import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoicesProps<Value> {
  label: string;
  /** The key of a game's option, for its styles. */
  option?: string;
  choices: readonly { value: Value; label: string; hint?: string; lang?: string; art?: ComponentChildren }[];
  value: Value;
  onChange(this: void, value: Value): void;
}

/** A row of radio buttons, with the chosen one's hint. A choice whose `art` draws anything is a card. */
export function Choices<Value>({ label, option, choices, value, onChange }: ChoicesProps<Value>) {
  const id = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <div
      class="choices"
      data-option={option}
      role="radiogroup"
      aria-labelledby={id}
      aria-describedby={hint && `${id}-hint`}
    >
      <div class="choices-title">
        <span class="label" id={id}>
          {label}
        </span>
        {hint && <p id={`${id}-hint`}>{hint}</p>}
      </div>
      <div class="choices-row">
        {choices.map((choice) => (
          <label key={choice.label} lang={choice.lang}>
            {/* A click that changes the device in use renders this again on its way, after which no `change` follows. */}
            <input
              type="radio"
              name={id}
              checked={choice.value === value}
              onClick={() => choice.value !== value && onChange(choice.value)}
            />
            {choice.art && (
              <span class="choice-art" aria-hidden="true">
                {choice.art}
              </span>
            )}
            {choice.label}
          </label>
        ))}
      </div>
    </div>
  );
}
