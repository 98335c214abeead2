import { localDate } from '@sundown/core';
import { saveTrouble } from '../profile/store.ts';
import { exportProfile } from '../profile/transfer.ts';
import { download } from './files.ts';

export const downloadProfile = () => download(`sundown-profile-${localDate(Date.now())}.json`, exportProfile());

export function SaveNotice() {
  if (!saveTrouble.value) return null;
  return (
    <div class="panel save-notice" role="alert">
      <p>{saveTrouble.value}</p>
      <button class="button" onClick={downloadProfile}>
        Export
      </button>
      <button class="button" onClick={() => (saveTrouble.value = undefined)}>
        Dismiss
      </button>
    </div>
  );
}
