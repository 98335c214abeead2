import { useState } from 'preact/hooks';
import { SET_ASIDE, storage } from '../../profile/storage/storage.ts';
import { eraseProfile } from '../../profile/storage/store.ts';
import { importProfile } from '../../profile/storage/transfer.ts';
import { LIMITS } from '../../runs/limits.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { chooseFile, download } from '../browser/files.ts';
import { useAttempt } from '../pages/use-attempt.tsx';
import { CLEARING_ADVICE, downloadProfile, useMayBeCleared } from '../widgets/save-notice.tsx';
import { toastBadges } from '../widgets/toasts.tsx';
import { HoldButton } from './hold-button.tsx';

async function importFile() {
  toastBadges(importProfile(await chooseFile(LIMITS.exportFile)));
  return 'Imported, and merged with what was here.';
}

function erase() {
  eraseProfile();
  return 'Everything is erased.';
}

export function YourData() {
  const [attempt, message] = useAttempt();
  // For those who can't hold a button.
  const [isAsking, setAsking] = useState(false);
  return (
    <section>
      <h2>Your data</h2>
      <p class="aside">It stays in this browser. Export it to keep a copy, or to take it to another device.</p>
      {useMayBeCleared() && <p class="aside">{CLEARING_ADVICE}</p>}
      <div class="inline">
        <button class="button" onClick={downloadProfile}>
          Export
        </button>
        <button class="button" onClick={() => attempt(importFile)}>
          Import
        </button>
        <HoldButton label="Hold to erase" onComplete={() => attempt(erase)} onTap={() => setAsking(true)} />
        {storage.keys(SET_ASIDE).map((key) => (
          <button
            key={key}
            class="button"
            onClick={() => download('sundown-unreadable-profile.json', storage.read(key)!)}
          >
            Download unreadable profile
          </button>
        ))}
      </div>
      {message}
      {isAsking && (
        <Confirm
          title="Erase everything?"
          text="Records, badges, coins, saved games and settings go for good."
          action="Erase"
          onConfirm={() => attempt(erase)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
