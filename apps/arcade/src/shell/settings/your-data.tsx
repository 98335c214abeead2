import { useState } from 'preact/hooks';
import { t as lobby } from '../../messages/lobby.ts';
import { t } from '../../messages/settings.ts';
import { SET_ASIDE, storage } from '../../profile/storage/storage.ts';
import { eraseProfile } from '../../profile/storage/store.ts';
import { importProfile } from '../../profile/storage/import.ts';
import { LIMITS } from '../../runs/limits.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { chooseFile, download } from '../browser/files.ts';
import { useStatus } from '../widgets/use-status.tsx';
import { downloadProfile, useMayBeCleared } from '../widgets/save-notice.tsx';
import { toastBadges } from '../widgets/toasts.tsx';
import { HoldButton } from './hold-button.tsx';

async function importFile() {
  toastBadges(importProfile(await chooseFile(LIMITS.exportFile)));
  return t('data.imported');
}

function erase() {
  eraseProfile();
  return t('erase.done');
}

export function YourData() {
  const [perform, status] = useStatus();
  // For those who can't hold a button.
  const [isAsking, setAsking] = useState(false);
  return (
    <section>
      <h2>{t('data.title')}</h2>
      <p class="aside">{t('data.text')}</p>
      {useMayBeCleared() && <p class="aside">{lobby('storage.mayBeCleared')}</p>}
      <div class="inline">
        <button class="button" onClick={downloadProfile}>
          {t('data.export')}
        </button>
        <button class="button" onClick={() => perform(importFile)}>
          {t('data.import')}
        </button>
        <HoldButton label={t('erase.hold')} onComplete={() => perform(erase)} onTap={() => setAsking(true)} />
        {storage.keys(SET_ASIDE).map((key) => (
          <button
            key={key}
            class="button"
            onClick={() => download('sundown-unreadable-profile.json', storage.read(key)!)}
          >
            {t('data.unreadable')}
          </button>
        ))}
      </div>
      {status}
      {isAsking && (
        <Confirm
          title={t('erase.title')}
          text={t('erase.text')}
          action={t('erase.action')}
          onConfirm={() => perform(erase)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
