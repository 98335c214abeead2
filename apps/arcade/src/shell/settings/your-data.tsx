import { useState } from 'preact/hooks';
import { SET_ASIDE, storage } from '../../profile/storage.ts';
import { eraseProfile } from '../../profile/store.ts';
import { importProfile } from '../../profile/transfer.ts';
import { LIMITS } from '../../runs/limits.ts';
import { Modal } from '../../ui/modal.tsx';
import { chooseFile, download } from '../files.ts';
import { useAttempt } from '../pages/use-attempt.tsx';
import { downloadProfile } from '../save-notice.tsx';
import { HoldButton } from './hold-button.tsx';

async function importFile() {
  importProfile(await chooseFile(LIMITS.exportFile));
  return 'Imported, and merged with what was here.';
}

function erase() {
  eraseProfile();
  return 'Everything is erased.';
}

/** For those who can't hold a button. It opens with the focus on the safe answer. */
function EraseDialog({ onErase, onClose }: { onErase(this: void): void; onClose(this: void): void }) {
  return (
    <Modal title="Erase everything?" text="Records, badges, coins and settings go for good." onClose={onClose}>
      <form method="dialog" class="inline">
        <button class="button primary">Keep it</button>
        <button class="button" onClick={onErase}>
          Erase
        </button>
      </form>
    </Modal>
  );
}

export function YourData() {
  const [attempt, message] = useAttempt();
  const [isAsking, setAsking] = useState(false);
  return (
    <section>
      <h2>Your data</h2>
      <p class="aside">It stays in this browser. Export it to keep a copy, or to take it to another device.</p>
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
      {isAsking && <EraseDialog onErase={() => attempt(erase)} onClose={() => setAsking(false)} />}
    </section>
  );
}
