import { signal } from '@preact/signals';
import type { Game } from '../../games/game.ts';
import { writeRunFile } from '../../runs/formats/file.ts';
import { describeGame, describeScore } from '../../runs/describe.ts';
import { writeLink } from '../../runs/formats/link.ts';
import { isWithinLimits, type PlayerRun } from '../../runs/run.ts';
import { Modal } from '../../ui/modal.tsx';
import { download } from '../browser/files.ts';
import { toast } from './toasts.tsx';

/** What could not be handed over in one press: a text to copy by hand, or a run to save. */
const offer = signal<{ text: string; run?: PlayerRun } | undefined>(undefined);

export const site = () => location.origin + location.pathname;

export const saveRun = (run: PlayerRun) => download(`sundown-${run.game}-${run.seed}.json`, writeRunFile(run));

/** By the system's share sheet, or else the clipboard, or else on the page. */
export async function shareText(text: string) {
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast({ title: 'Copied', text: 'Paste it to a friend.' });
  } catch {
    offer.value = { text };
  }
}

export function shareRun(game: Game, run: PlayerRun, score: number | undefined) {
  if (!isWithinLimits(run)) return toast({ title: 'Too long to share', text: 'A run lasts two hours at most.' });
  const line = `Sundown Arcade · ${describeGame(game, run)}: ${describeScore(game, run, score)}${run.player && ` by ${run.player}`}.`;
  const link = writeLink(run, site());
  if (link) void shareText(`${line} Beat this: ${link}`);
  else offer.value = { text: line, run };
}

export function ShareDialog() {
  if (!offer.value) return null;
  const { text, run } = offer.value;
  const advice = run ? 'This run is too long for a link. Send it as a file.' : 'Copy this, and paste it to a friend.';
  return (
    <Modal title="Share" text={advice} onClose={() => (offer.value = undefined)}>
      <input
        type="text"
        readOnly
        value={text}
        aria-label="Score line"
        onFocus={(event) => event.currentTarget.select()}
      />
      <form method="dialog" class="inline">
        {run && (
          <button type="button" class="button primary" onClick={() => saveRun(run)}>
            Save file
          </button>
        )}
        <button class="button">Close</button>
      </form>
    </Modal>
  );
}
