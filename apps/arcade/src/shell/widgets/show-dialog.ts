import { render, type ComponentChild } from 'preact';

/** Shows a dialog over whatever page is open, until it calls `close` or the page is left. Gives what it closed with. */
export function showDialog<Answer>(dialog: (close: (answer?: Answer) => void) => ComponentChild) {
  if (document.querySelector('.lone-dialog')) return Promise.resolve(undefined);
  const holder = Object.assign(document.createElement('div'), { className: 'lone-dialog' });
  document.body.append(holder);
  return new Promise<Answer | undefined>((resolve) => {
    const dismiss = () => close();
    function close(answer?: Answer) {
      resolve(answer);
      removeEventListener('hashchange', dismiss);
      // Closing, unlike removing, gives the focus back.
      holder.querySelector('dialog')?.close();
      render(null, holder);
      holder.remove();
    }
    addEventListener('hashchange', dismiss);
    render(dialog(close), holder);
  });
}
