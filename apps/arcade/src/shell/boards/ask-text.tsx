import './boards.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { onEnterKey } from '../../input/enter-key.ts';
import { Modal } from '../../ui/modal.tsx';
import { TextField } from '../widgets/text-field.tsx';
import { useRequest } from './use-request.tsx';
import { t } from './words.ts';

interface AskTextProps {
  title: string;
  text: string;
  label: string;
  /** The button that goes ahead. */
  action: string;
  cancel?: string;
  longest: number;
  initial?: string;
  /** The dialog closes once this has succeeded. */
  onSubmit(this: void, typed: string): Promise<void>;
  onClose(this: void): void;
  children?: ComponentChildren;
}

/** Asks for a name or a code, which the server may refuse. */
export function AskText({
  title,
  text,
  label,
  action,
  cancel,
  longest,
  initial = '',
  onSubmit,
  onClose,
  children,
}: AskTextProps) {
  const [typed, setTyped] = useState(initial);
  const [request, status] = useRequest();
  const submit = () => request(() => onSubmit(typed).then(onClose));
  return (
    <Modal {...{ title, text, onClose }}>
      <div class="boards-form">
        {children}
        <TextField
          {...{ label, longest }}
          title={label}
          text={typed}
          input={{ autofocus: true, autocomplete: 'off', spellcheck: false, onKeyDown: onEnterKey(submit) }}
          onChange={setTyped}
        />
        {status}
        <div class="inline">
          <button class="button primary" onClick={submit}>
            {action}
          </button>
          <button class="button" onClick={onClose}>
            {cancel ?? t('cancel')}
          </button>
        </div>
      </div>
    </Modal>
  );
}
