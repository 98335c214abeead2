import type { Session } from '@sundown/core';
import { packRun } from '../../runs/formats/packing.ts';
import type { PlayerRun } from '../../runs/run.ts';
import { instantAfter } from '../model/clock.ts';
import { openJournal, removeJournal, type Position } from './journal.ts';
import { keepRecordRun } from '../storage/replays.ts';
import { spareRuns } from '../storage/run-keys.ts';
import { isBegun, removeSave, type SavedGame } from './saved-games.ts';
import { SAVED_GAME, storage } from '../storage/storage.ts';
import { hasResult, profile, refreshProfile, warnOfUnsaved } from '../storage/store.ts';
import type { AttemptInfo } from './attempt-info.ts';

/** With nothing pressed, the steps between two saves: a quarter of a second. */
const IDLE_STEPS = 32;

interface GameInPlay {
  heading: Omit<PlayerRun, 'actions' | 'steps' | 'result'>;
  info: AttemptInfo;
  session: Session<unknown>;
  progress(): Position['progress'];
}

/** Why a game may not go on in this tab. */
export type Loss = 'erased' | 'taken';

/**
 * Keeps one game saved as it is played. Only one tab may play it on, or a player could try a move in one and take it
 * back in the other. So a save that anything else has changed or removed is no longer this tab's.
 */
export function createSaver(game: GameInPlay, continued?: SavedGame) {
  const { heading, info, session } = game;
  const key = continued?.key ?? `${SAVED_GAME}${heading.game}:${info.id}`;
  const { epoch } = profile.peek();
  const saved = { packed: storage.read(key), at: continued?.savedAt, steps: 0, actions: 0, isBegun: false };
  let journal: ReturnType<typeof openJournal> | undefined;
  let hasWarned = false;

  function warnUnless(isStored: boolean) {
    if (!isStored && !hasWarned) warnOfUnsaved();
    hasWarned ||= !isStored;
  }

  function isTaken() {
    const stored = storage.read(key);
    // A save with no press in it may be gone because another tab started a game. Playing on from it gains nothing.
    return stored !== saved.packed && (stored !== undefined || saved.isBegun);
  }

  function whyLost(): Loss | undefined {
    refreshProfile();
    if (profile.peek().epoch !== epoch) return 'erased';
    return isTaken() || hasResult(info.id) ? 'taken' : undefined;
  }

  /** With the presses that still await their step. */
  function soFar() {
    const actions = [...session.actions, ...session.pending];
    return { ...heading, actions, steps: Math.max(session.steps, (actions.at(-1)?.step ?? -1) + 1) };
  }

  function pack() {
    const run = soFar();
    const { actions, steps } = run;
    const savedAt = instantAfter(saved.at);
    const packed = packRun({ ...run, result: { ...info, progress: game.progress(), savedAt } });
    Object.assign(saved, { packed, at: savedAt, steps, actions: actions.length, isBegun: isBegun({ info, actions }) });
    const isStored = storage.write(key, packed, spareRuns(profile.peek()));
    warnUnless(isStored);
    // If the store was full, keep the old journal: a reload would need it.
    if (isStored) removeJournal(info.id);
    if (isStored || !journal) journal = openJournal(info.id, session.actions.length);
  }

  /** Brings the journal up to this very step. */
  function saveNow() {
    const { actions, steps } = session;
    if (!journal) return;
    // The first press makes it a game worth keeping, which another tab may meanwhile have cleared away.
    if (!saved.isBegun && isBegun({ info, actions })) {
      if (!isTaken()) pack();
      return;
    }
    Object.assign(saved, { steps, actions: actions.length });
    warnUnless(journal({ actions, steps, progress: game.progress() }));
  }

  return {
    whyLost,
    saveNow,

    /** Whether another tab has changed this save. It does when it takes the game over, or erases everything. */
    isChangedBy: (event: StorageEvent) => event.key?.endsWith(key) ?? true,

    /** Packs the whole game, which takes too long to do in play. */
    saveAll() {
      if (whyLost()) return;
      pack();
      keepRecordRun(profile.peek(), info.id, soFar());
    },

    /** Adds what is new to the journal. It is cheap enough for every frame. */
    saveNews() {
      if (session.steps >= saved.steps + (session.actions.length > saved.actions ? 1 : IDLE_STEPS)) saveNow();
    },

    /** Leaves alone a save that another tab plays on. */
    discard() {
      journal = undefined;
      if (whyLost() === 'taken') return;
      if (!session.result) keepRecordRun(profile.peek(), info.id, soFar());
      removeSave(key, info.id);
    },
  };
}
