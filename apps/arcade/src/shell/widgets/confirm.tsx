import { t } from '../../messages/ui.ts';
import { Modal } from '../../ui/modal.tsx';

interface ConfirmProps {
  title: string;
  /** What would be lost. */
  text: string;
  /** The button that goes ahead. */
  action: string;
  /** The button that doesn't, where “Keep it” would not fit. */
  cancel?: string;
  onConfirm(this: void): void;
  onClose(this: void): void;
}

/** Asks before something is thrown away. It opens with the focus on the safe answer. */
export function Confirm({ title, text, action, cancel = t('confirm.cancel'), onConfirm, onClose }: ConfirmProps) {
  return (
    <Modal title={title} text={text} onClose={onClose}>
      <form method="dialog" class="inline">
        <button class="button primary">{cancel}</button>
        <button class="button" onClick={onConfirm}>
          {action}
        </button>
      </form>
    </Modal>
  );
}
