import { holdsRecord } from '../../profile/storage/run-keys.ts';
import { SAVED_GAME, storage } from '../../profile/storage/storage.ts';
import { followOtherTabs, openProfile, profile, setInPlay } from '../../profile/storage/store.ts';
import { currentScreen } from './hooks.ts';

/** Opens the profile, and keeps it in step with other tabs and out of a game's way. */
export function startProfile() {
  openProfile();
  addEventListener('storage', followOtherTabs);
  currentScreen.subscribe((screen) => setInPlay(screen === 'playing'));

  // Unpacking needs code that the lobby does without. If it can't be fetched, the saved game still holds the run.
  if (storage.keys(SAVED_GAME).some((key) => holdsRecord(profile.peek(), key.split(':')[2])))
    import('../../profile/saves/saved-games.ts').then(
      ({ rescueRecordRuns }) => rescueRecordRuns(),
      () => {},
    );
}
