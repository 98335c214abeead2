import { localDate } from '@sundown/core';
import { t } from '../../messages/lobby.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { holdsOnlyCopy, profile, saveTrouble, wouldReloadLose } from '../../profile/storage/store.ts';
import { exportProfile } from '../../profile/storage/export.ts';
import { describeWarning } from '../../profile/storage/warnings.ts';
import { download } from '../browser/files.ts';
import { currentScreen } from '../browser/hooks.ts';
import { useLoaded } from '../routing/lazy.tsx';

/** With fewer games there is little to lose, and the advice would only be in the way. */
const GAMES_WORTH_ADVICE = 3;

// Closing the tab is asked about first if it holds the only copy of a game or a token.
addEventListener('beforeunload', (event) => {
  if (holdsOnlyCopy() || (wouldReloadLose() && profile.peek().history.length > 0)) event.preventDefault();
});

export const downloadProfile = () => download(`sundown-profile-${localDate(Date.now())}.json`, exportProfile());

/** True once the browser has said that it does not promise to keep what is stored. */
export const useMayBeCleared = () =>
  useLoaded(async () => !(await navigator.storage?.persisted?.().catch(() => false)));

function Notice({ role, text, onDismiss }: { role: 'alert' | 'status'; text: string; onDismiss(this: void): void }) {
  return (
    <div class="panel save-notice" role={role}>
      <p>{text}</p>
      <button class="button" onClick={downloadProfile}>
        {t('storage.export')}
      </button>
      <button class="button" onClick={onDismiss}>
        {t('storage.dismiss')}
      </button>
    </div>
  );
}

function ClearingAdvice() {
  if (!useMayBeCleared()) return null;
  return (
    <Notice
      role="status"
      text={t('storage.mayBeCleared')}
      onDismiss={() => changeSettings({ knowsOfClearing: true })}
    />
  );
}

export function SaveNotice() {
  if (saveTrouble.value)
    return (
      <Notice
        role="alert"
        text={describeWarning(saveTrouble.value)}
        onDismiss={() => (saveTrouble.value = undefined)}
      />
    );
  const hasMuchToLose = profile.value.history.length >= GAMES_WORTH_ADVICE;
  return currentScreen.value === 'lobby' && hasMuchToLose && !settings.value.knowsOfClearing ? (
    <ClearingAdvice />
  ) : null;
}
