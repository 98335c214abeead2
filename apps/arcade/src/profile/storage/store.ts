import { signal } from '@preact/signals';
import { Refusal } from '../../games/refusal.ts';
import { checksum } from '../../runs/formats/checksum.ts';
import { TooNew } from '../../runs/validate.ts';
import { parseJson } from '../../runs/formats/json.ts';
import { mergeProfiles } from '../model/merge.ts';
import { runsByWorth } from './replays.ts';
import { emptyProfile, newId, readProfile, type Profile } from '../model/schema.ts';
import { SAVED_GAME, SET_ASIDE, storage } from './storage.ts';
import { moveNewCounts } from '../model/tallies.ts';

const KEY = 'profile';
const WHAT = 'Your saved profile';
const UNSAVED = 'New scores and saved games last only until this tab closes. An export keeps the scores.';

export const profile = signal(emptyProfile());

/** What the player should know about their saves, while something is wrong. */
export const saveTrouble = signal<string | undefined>(undefined);

/** The stored text that `profile` already includes. */
let known: string | undefined;
let isUnsaved = false;
/** Under this name the tab keeps the counts that it could not store. Other tabs would count the same numbers again. */
const thisTab = newId();

export const hasResult = (id: string) => profile.value.history.some((entry) => entry.id === id);

export const wouldReloadLose = () => isUnsaved || storage.hasUnsaved(SAVED_GAME);

export function warnOfUnsaved() {
  const cause = storage.isBlocked() ? 'This browser blocks storage.' : 'This browser’s storage is full.';
  saveTrouble.value = `${cause} ${UNSAVED}`;
}

/** False if the original could not be made safe. */
function setAside(text: string, error: Refusal): boolean {
  const isCopied = !(error instanceof TooNew) && storage.write(SET_ASIDE + checksum(text), text);
  if (isCopied) storage.remove(KEY);
  else storage.protect(true);
  saveTrouble.value = isCopied
    ? `${error.message} The original is kept: you can download it in the settings.`
    : `${error.message} It is left as it is. ${UNSAVED}`;
  return isCopied;
}

/** Takes in what other tabs have stored. False if what is stored must not be overwritten. */
export function refreshProfile(): boolean {
  storage.protect(false);
  const text = storage.readStored(KEY);
  if (text === undefined || text === known) return true;
  try {
    const stored = readProfile(parseJson(text, WHAT), WHAT);
    const wasErased = stored.epoch > profile.peek().epoch;
    if (wasErased) storage.forgetUnsaved();
    profile.value = mergeProfiles(stored, wasErased ? emptyProfile() : profile.peek());
    known = text;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return setAside(text, error);
  }
}

function save() {
  const text = JSON.stringify(profile.peek());
  const isSaved = storage.write(KEY, text, runsByWorth(profile.peek()));
  if (isSaved) known = text;
  if (isSaved && isUnsaved) saveTrouble.value = undefined;
  if (!isSaved && !isUnsaved) warnOfUnsaved();
  isUnsaved = !isSaved;
}

/** Changes a copy of the freshest profile and stores it. If `change` throws or makes it unreadable, nothing has changed. */
export function updateProfile<Outcome>(change: (draft: Profile) => Outcome): Outcome {
  const mayWrite = refreshProfile();
  const before = profile.peek();
  const draft = structuredClone(before);
  const outcome = change(draft);
  profile.value = readProfile(draft, 'The changed profile');
  if (mayWrite) save();
  else isUnsaved = true;
  if (isUnsaved) {
    moveNewCounts(draft, before, thisTab);
    profile.value = { ...profile.peek(), tallies: draft.tallies };
  }
  return outcome;
}

export function eraseProfile() {
  refreshProfile();
  storage.protect(false);
  profile.value = emptyProfile(profile.peek().epoch + 1);
  // The new epoch goes first, so that another tab knows why its game has gone.
  storage.write(KEY, JSON.stringify(profile.peek()));
  for (const key of storage.keys()) if (key !== KEY) storage.remove(key);
  saveTrouble.value = undefined;
  isUnsaved = false;
  save();
}

export function openProfile() {
  refreshProfile();
  if (storage.isBlocked()) save();
}
