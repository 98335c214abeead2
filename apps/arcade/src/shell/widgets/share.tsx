import { signal } from '@preact/signals';
import type { Game } from '../../games/game.ts';
import { t } from '../../messages/lobby.ts';
import { writeRunFile } from '../../runs/formats/file.ts';
import { describeGame, describeScore } from '../../runs/describe.ts';
import { writeLink } from '../../runs/formats/link.ts';
import { isWithinLimits, type PlayerRun } from '../../runs/run.ts';
import { Modal } from '../../ui/modal.tsx';
import { download } from '../browser/files.ts';
import { toast } from './toasts.tsx';

/** What could not be shared in one press: a text to copy by hand, or a run to save. */
const fallback = signal<{ text: string; run?: PlayerRun } | undefined>(undefined);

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
    toast({ title: t('share.copied.title'), text: t('share.copied.text') });
  } catch {
    fallback.value = { text };
  }
}

export function shareRun(game: Game, run: PlayerRun, score: number | undefined) {
  if (!isWithinLimits(run)) return toast({ title: t('share.tooLong.title'), text: t('share.tooLong.text') });
  const values = { game: describeGame(game, run), score: describeScore(game, run, score), player: run.player };
  const line = t(run.player ? 'share.runBy' : 'share.run', values);
  const link = writeLink(run, site());
  if (link) void shareText(`${line} ${t('share.link', { link })}`);
  else fallback.value = { text: line, run };
}

export function ShareDialog() {
  if (!fallback.value) return null;
  const { text, run } = fallback.value;
  const advice = run ? t('share.asFile') : t('share.byHand');
  return (
    <Modal title={t('share.title')} text={advice} onClose={() => (fallback.value = undefined)}>
      <input
        type="text"
        readOnly
        value={text}
        aria-label={t('share.field')}
        onFocus={(event) => event.currentTarget.select()}
      />
      <form method="dialog" class="inline">
        {run && (
          <button type="button" class="button primary" onClick={() => saveRun(run)}>
            {t('share.saveFile')}
          </button>
        )}
        <button class="button">{t('share.close')}</button>
      </form>
    </Modal>
  );
}
