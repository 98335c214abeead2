import { useRef } from 'preact/hooks';
import { trackInFile, trackInMessage } from '../../runs/formats/track.ts';
import { LIMITS } from '../../runs/limits.ts';
import { chooseFile } from '../browser/files.ts';
import { t } from './words.ts';

interface OpenTrackFormProps {
  /** `find` gives the code in the link or the file, if there is one. It refuses a damaged one. */
  onFind(this: void, find: () => Promise<string | undefined>): void;
}

/** The foot of a dialog that lists tracks. */
export function OpenTrackForm({ onFind }: OpenTrackFormProps) {
  const field = useRef<HTMLInputElement>(null);

  function openLink(event: Event) {
    event.preventDefault();
    onFind(() => trackInMessage(field.current!.value));
  }

  return (
    <form class="inline" onSubmit={openLink}>
      <input type="text" ref={field} aria-label={t('yours.field')} placeholder={t('yours.placeholder')} />
      <button class="button">{t('yours.openLink')}</button>
      <button
        type="button"
        class="button"
        onClick={() => onFind(async () => trackInFile(await chooseFile(LIMITS.runFile)))}
      >
        {t('yours.openFile')}
      </button>
      <button type="button" class="button" onClick={(event) => event.currentTarget.closest('dialog')!.close()}>
        {t('close')}
      </button>
    </form>
  );
}
