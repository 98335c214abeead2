import './fields.css';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { lastDevice } from '../../input/device.ts';
import { isPointerless } from '../../input/pressable.ts';
import { Modal } from '../../ui/modal.tsx';
import { PadKeyboard } from '../settings/pad-keyboard.tsx';

interface TextFieldProps {
  label: string;
  /** Over the keyboard for pads. */
  title: string;
  text: string;
  longest: number;
  input: Pick<
    ComponentProps<'input'>,
    'autofocus' | 'autocomplete' | 'autocapitalize' | 'placeholder' | 'spellcheck' | 'onKeyDown'
  >;
  onChange(this: void, text: string): void;
}

/** A line of text, which a pad can type too. */
export function TextField({ label, title, text, longest, input, onChange }: TextFieldProps) {
  const [isKeyboardOpen, setKeyboardOpen] = useState(false);
  return (
    <>
      <label class="field">
        <span class="label">{label}</span>
        <input
          type="text"
          dir="auto"
          {...input}
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
          onClick={(event) => setKeyboardOpen(lastDevice.value === 'pad' && isPointerless(event))}
        />
      </label>
      {isKeyboardOpen && (
        <Modal title={title} text={text} onClose={() => setKeyboardOpen(false)}>
          <PadKeyboard {...{ text, longest, onChange }} />
        </Modal>
      )}
    </>
  );
}
