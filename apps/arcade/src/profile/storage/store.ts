import { signal } from '@preact/signals';
import { Refusal } from '../../games/refusal.ts';
import { checksum } from '../../runs/formats/checksum.ts';
import { parseJson } from '../../runs/formats/json.ts';
import { mergeProfiles } from '../model/merge.ts';
import {
  hasMergedAmendments,
  mergeAmendments,
  removeMergedAmendments,
  storeAmendment,
  withAmendment,
  type Amendment,
} from './amendments.ts';
import { runsInEvictionOrder } from './run-keys.ts';
import { emptyProfile, newId, readProfile, type Profile } from '../model/schema.ts';
import { MEMBERSHIPS, OUTBOX, SAVED_GAME, SET_ASIDE, storage } from './storage.ts';
import { moveNewCounts } from '../model/tallies.ts';
import type { StorageWarning } from './warnings.ts';

const KEY = 'profile';

export const profile = signal(emptyProfile());

/** What the player should know about their saves, while something is wrong. */
export const saveTrouble = signal<StorageWarning | undefined>(undefined);

/** The stored text that `profile` already includes. */
let known: string | undefined;
let isUnsaved = false;
let isInPlay = false;
/** The device name for counts that this tab could not store. Under the shared name, a merge would keep only one tab's. */
const thisTab = newId();

export const hasResult = (id: string) => profile.value.history.some((entry) => entry.id === id);

/** Whether this tab has the only copy of a game in progress, a run to be sent or a token. */
export const holdsOnlyCopy = () => [SAVED_GAME, OUTBOX, MEMBERSHIPS].some(storage.hasUnsaved);

export const wouldReloadLose = () => isUnsaved || holdsOnlyCopy();

export function warnOfUnsaved() {
  saveTrouble.value = { id: storage.isBlocked() ? 'blocked' : 'full' };
}

/** False if the original could not be made safe. */
function setAside(text: string, cause: Refusal): boolean {
  // A newer release's profile is sound, and must stay where that release looks for it.
  const isCopied = cause.code !== 'data.tooNew' && storage.write(SET_ASIDE + checksum(text), text);
  if (isCopied) storage.remove(KEY);
  else storage.protect(true);
  saveTrouble.value = { id: isCopied ? 'setAside' : 'leftAlone', cause };
  return isCopied;
}

function mergeStoredProfile(): boolean {
  storage.protect(false);
  const text = storage.readStored(KEY);
  if (text === undefined || text === known) return true;
  try {
    const stored = readProfile(parseJson(text, 'savedProfile'), 'savedProfile');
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

/** Takes in what other tabs have stored. False if what is stored must not be overwritten. */
export function refreshProfile(): boolean {
  const mayWrite = mergeStoredProfile();
  mergeAmendments((amendment) => {
    if (amendment.epoch === profile.peek().epoch) profile.value = mergeProfiles(profile.peek(), amendment);
  });
  return mayWrite;
}

/** For the `storage` event. During play, what another tab has stored can wait. */
export const followOtherTabs = () => isInPlay || refreshProfile();

function save() {
  const text = JSON.stringify(profile.peek());
  const isSaved = storage.write(KEY, text, runsInEvictionOrder(profile.peek()));
  if (isSaved) {
    known = text;
    removeMergedAmendments();
  }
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
  profile.value = readProfile(draft, 'changedProfile');
  if (mayWrite) save();
  else isUnsaved = true;
  if (isUnsaved) {
    moveNewCounts(draft, before, thisTab);
    profile.value = { ...profile.peek(), tallies: draft.tallies };
  }
  return outcome;
}

/** Replaces some settings or boards. During play that is all that is stored, however large the profile is. */
export function amendProfile(amend: (current: Profile) => Amendment) {
  if (isInPlay) {
    const current = profile.peek();
    const amendment = amend(current);
    if (storeAmendment(amendment, current.epoch)) return void (profile.value = withAmendment(current, amendment));
  }
  updateProfile((draft) => Object.assign(draft, withAmendment(draft, amend(draft))));
}

/** While a game is in play, the whole profile is neither read nor written. That is made up for when play stops. */
export function setInPlay(value: boolean) {
  const hasStopped = isInPlay && !value;
  isInPlay = value;
  if (!hasStopped) return;
  refreshProfile();
  if (hasMergedAmendments()) updateProfile(() => {});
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
