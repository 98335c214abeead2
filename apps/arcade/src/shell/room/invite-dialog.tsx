import './invite-dialog.css';
import { useRef, useState } from 'preact/hooks';
import { Modal } from '../../ui/modal.tsx';
import { QrCode } from './qr-code.tsx';
import { t } from './words.ts';

/** A page on plain http has no clipboard, but may still copy what is selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  // oxlint-disable-next-line typescript/no-deprecated
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => false,
  );
}

interface InviteDialogProps {
  title: string;
  text: string;
  link: string;
  onClose(this: void): void;
}

/** A link to scan, copy or share. */
export function InviteDialog({ title, text, link, onClose }: InviteDialogProps) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  // It rejects when the player closes the sheet.
  const share = () => void navigator.share({ url: link }).catch(() => {});
  return (
    <Modal {...{ title, text, onClose }}>
      <form method="dialog" class="invite-form">
        <QrCode link={link} />
        <div>
          <div class="inline">
            <button type="button" class="button primary" onClick={() => void copy(field.current!).then(setCopied)}>
              {t('copy')}
            </button>
            {'share' in navigator && (
              <button type="button" class="button" onClick={share}>
                {t('share')}
              </button>
            )}
          </div>
          <input type="text" readOnly ref={field} value={link} aria-label={t('link')} />
          <p class="status-line" role="status">
            {isCopied !== undefined && t(isCopied ? 'copy.done' : 'copy.byHand')}
          </p>
          <button class="button">{t('close')}</button>
        </div>
      </form>
    </Modal>
  );
}
