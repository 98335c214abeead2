import type { ComponentChildren } from 'preact';

interface ModalProps {
  title: string;
  text: string;
  onClose(this: void): void;
  /** A button in a `<form method="dialog">` closes it. */
  children: ComponentChildren;
}

function open(dialog: HTMLDialogElement | null) {
  if (dialog && !dialog.open) dialog.showModal();
}

/** The browser keeps the focus inside it, and gives the focus back when it closes. */
export function Modal({ title, text, onClose, children }: ModalProps) {
  return (
    <dialog class="panel menu" ref={open} aria-labelledby="modal-title" aria-describedby="modal-text" onClose={onClose}>
      <h1 id="modal-title">{title}</h1>
      <p id="modal-text">{text}</p>
      {children}
    </dialog>
  );
}
