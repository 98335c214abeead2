import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface ModalProps {
  title: string;
  text: string;
  onClose(this: void): void;
  /** A button in a `<form method="dialog">` closes it. */
  children: ComponentChildren;
}

let opened = 0;

function open(dialog: HTMLDialogElement | null) {
  if (dialog && !dialog.open) dialog.showModal();
}

/** The browser keeps the focus inside it, and gives the focus back when it closes. */
export function Modal({ title, text, onClose, children }: ModalProps) {
  // One dialog may open another, from a root of its own, where `useId` would begin again.
  const [id] = useState(() => `modal-${++opened}`);
  return (
    <dialog class="panel menu" ref={open} aria-labelledby={id} aria-describedby={`${id}-text`} onClose={onClose}>
      <h1 id={id}>{title}</h1>
      <p id={`${id}-text`}>{text}</p>
      {children}
    </dialog>
  );
}
