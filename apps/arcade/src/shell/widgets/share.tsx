import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../messages/ui.ts';
import { Modal } from '../../ui/modal.tsx';
import { toast } from './toasts.tsx';

/** What could not be shared in one press: a text to copy by hand, or a run to save. */
const fallback = signal<{ text: string; save?: () => void } | undefined>(undefined);

export const offerFile = (text: string, save: () => void) => void (fallback.value = { text, save });

export const site = () => location.origin + location.pathname;

/** By the system's share sheet, or else the clipboard, or else on the page. */
export async function shareText(text: string) {
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast({ title: t('share.copied.title'), text: t('share.copied.text') });
  } catch {
    fallback.value = { text };
  }
}

const close = () => (fallback.value = undefined);

export function ShareDialog() {
  useLayoutEffect(() => close, []);
  if (!fallback.value) return null;
  const { text, save } = fallback.value;
  const advice = save ? t('share.asFile') : t('share.byHand');
  return (
    <Modal title={t('share.title')} text={advice} onClose={close}>
      <input
        type="text"
        readOnly
        value={text}
        aria-label={t('share.field')}
        onFocus={(event) => event.currentTarget.select()}
      />
      <form method="dialog" class="inline">
        {save && (
          <button type="button" class="button primary" onClick={save}>
            {t('share.saveFile')}
          </button>
        )}
        <button class="button">{t('share.close')}</button>
      </form>
    </Modal>
  );
}
